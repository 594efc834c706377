BEGIN TRANSACTION;
CREATE TABLE application_versions (
    version_id TEXT NOT NULL PRIMARY KEY,
    version_name TEXT NOT NULL UNIQUE,
    version_timestamp INTEGER NOT NULL DEFAULT (strftime('%s','now') * 1000),
    created_at INTEGER NOT NULL DEFAULT (strftime('%s','now') * 1000)
, "application_name" TEXT DEFAULT NULL);
INSERT INTO "application_versions" VALUES('9acc6dde-85b2-4bef-803c-5de1a9d7b3c6','1',1798628776000,1798628776000,'kernelsvm');
CREATE TABLE changes (
	topic TEXT NOT NULL, 
	serial BIGINT NOT NULL, 
	PRIMARY KEY (topic)
);
INSERT INTO "changes" VALUES('MODELS',33);
CREATE TABLE collection_files (
	"key" TEXT NOT NULL, 
	collection TEXT NOT NULL, 
	role TEXT NOT NULL, 
	sha256 TEXT NOT NULL, 
	size_bytes BIGINT NOT NULL, 
	place BIGINT, 
	n_rows INTEGER, 
	n_live INTEGER, 
	live BLOB, 
	job_id TEXT, 
	since TEXT, 
	PRIMARY KEY ("key"), 
	FOREIGN KEY(collection) REFERENCES collections (name)
);
INSERT INTO "collection_files" VALUES('collections/mixed-bb1d591533744877bf2cf0d738b0d70f.joblib','mixed','definition','065940c337424b52394c45c83600199cc03e0b2c12133e945288464b7ef69b84',1729,NULL,NULL,NULL,NULL,NULL,NULL);
INSERT INTO "collection_files" VALUES('collections/mixed-6189e2c30c0248edbc7986c7022f4eec.joblib','mixed','segment','28d060365a8afd07887019482d210581a6a4e4209f611fc316d4e4a40b1a9a2d',4595,0,6,4,X'7801BB020000D500D5',NULL,'2026-12-30T11:06:21.686Z');
INSERT INTO "collection_files" VALUES('collections/mixed-101c97b65d38422886f6b74726e8c3f2.joblib','mixed','segment','53f8ae0e1dd09fff9c90ff00a0961ce611dad15faaab9ef9c8b83d4215bb92a7',3635,1,2,2,NULL,NULL,NULL);
INSERT INTO "collection_files" VALUES('collections/mixed-e4d07a46215240299a8087c1ce28d2c1.joblib','mixed','duplicates','fa25e049575067654185e3b0ca58ccbfca2c598580a461865b046a116cf2196c',915,NULL,NULL,NULL,NULL,'2b6c694c1a634b11afbc9d9abc36bfe8',NULL);
INSERT INTO "collection_files" VALUES('collections/screened-fb6feb4f104242329056c87b39aeef44.joblib','screened','definition','33fa8a9da3f3eef845ab5c885f447a82399c86a73c1eabfabd3a63ad9ea1e187',1885,NULL,NULL,NULL,NULL,NULL,NULL);
INSERT INTO "collection_files" VALUES('collections/screened-3b0e91149e014143968976ed2b1ee41c.joblib','screened','segment','ed00a07d0faf7b11e16cadc29aba4dc8ebb9421ff77e99190ddd281377c09361',2595,0,6,4,X'7801BB020000D500D5',NULL,'2026-12-30T11:06:21.915Z');
INSERT INTO "collection_files" VALUES('collections/screened-4a1d5f238a724e1089da0fb0b7afcc4e.joblib','screened','segment','f207d0e7d35afa2eb4642c1e54c7c1f3a2351ad153dc213fbdf41be825a8cde4',2211,1,2,2,NULL,NULL,NULL);
INSERT INTO "collection_files" VALUES('collections/screened-9b8a379075db41e9bab2b280709d0161.joblib','screened','duplicates','661450e8d298bad1254f1c5747d1ae6dc0ee0a18b5b388ca653d207dff1a8c3d',915,NULL,NULL,NULL,NULL,'68770a895a0b4c78a751d8cfad96e8d1',NULL);
INSERT INTO "collection_files" VALUES('collections/strings-4f2ea9b5acb54ca79f678d838aec9a69.joblib','strings','definition','4138e7638f8ccae05b6556c5bed804c4242f01020a77010d02e204342dc4b35b',1117,NULL,NULL,NULL,NULL,NULL,NULL);
INSERT INTO "collection_files" VALUES('collections/strings-4c2d4063af3848e4a0540e9cc9924f2a.joblib','strings','segment','07c006ac269879076a21727a1b191e78b87ff5b66b00b7d88ff30a48494f17e5',1379,0,6,4,X'7801BB020000D500D5',NULL,'2026-12-30T11:06:22.130Z');
INSERT INTO "collection_files" VALUES('collections/strings-94c80428d08041e3b3982a271314f501.joblib','strings','segment','666da90bcc563cbb72dbb621f7b5bd22bfeb3b70055f396ca442d50426eea5cc',1251,1,2,2,NULL,NULL,NULL);
INSERT INTO "collection_files" VALUES('collections/strings-59873cc4b7e14f978e651660e2b4740c.joblib','strings','duplicates','661450e8d298bad1254f1c5747d1ae6dc0ee0a18b5b388ca653d207dff1a8c3d',915,NULL,NULL,NULL,NULL,'e317cf3e716e45ddbc0cf624280354ba',NULL);
INSERT INTO "collection_files" VALUES('collections/of-a-model-268ce9367a4b4f36ab57f35496155a21.joblib','of-a-model','definition','cdd71df57bc5d2bc3260b3f40d083c78612941d84c409db63187d8926acc2894',893,NULL,NULL,NULL,NULL,NULL,NULL);
INSERT INTO "collection_files" VALUES('collections/of-a-model-eed4981773264cf8927fe7b55b2bb442.joblib','of-a-model','segment','ebbf4f8ac9785f03812722f43bd1b2f27729cf298188be71d7585a1d3b99cc25',1187,0,6,4,X'7801BB020000D500D5',NULL,'2026-12-30T11:06:22.305Z');
INSERT INTO "collection_files" VALUES('collections/of-a-model-1c7ccc9dcebb4c938b4e52c1b00f5a7d.joblib','of-a-model','segment','cd4fd669b7289be240c8e6a9ac3f0c1d178c93b7b6dd1eb96f4dc1e28a287c57',1123,1,2,2,NULL,NULL,NULL);
INSERT INTO "collection_files" VALUES('collections/of-a-model-d2c70815564c44cba70d62acadc35dbb.joblib','of-a-model','duplicates','661450e8d298bad1254f1c5747d1ae6dc0ee0a18b5b388ca653d207dff1a8c3d',915,NULL,NULL,NULL,NULL,'83595cf693a14611b41c7c1a57bb7d72',NULL);
CREATE TABLE collections (
	name TEXT NOT NULL, 
	job_id TEXT NOT NULL, 
	card JSON NOT NULL, 
	asked_at TEXT NOT NULL, 
	created_at TEXT NOT NULL, 
	updated_at TEXT NOT NULL, 
	PRIMARY KEY (name)
);
INSERT INTO "collections" VALUES('mixed','013be9b99ae149a88cf2d77b34163d3f','{"kernel": {"type": "mixed", "weights": {"town": 1.0, "rooms": 1.0, "sold": 1.0, "at": 1.0, "price": 1.0, "note": 1.0, "v": 6.0}}, "scale": "auto", "id": null, "keep": ["lift"], "columns": [{"name": "town", "position": 0, "type": "category"}, {"name": "rooms", "position": 1, "type": "number"}, {"name": "sold", "position": 3, "type": "date", "features": ["days"], "reading": {"date_order": null, "short_years": [1937, 2036], "utc_offset": "+00:00"}}, {"name": "at", "position": 4, "type": "time", "features": ["day_sin", "day_cos"], "reading": {"utc_offset": "+00:00"}}, {"name": "price", "position": 5, "type": "number"}, {"name": "note", "position": 6, "type": "text"}, {"name": "v", "position": 7, "type": "vector", "size": 2}], "model": null, "warnings": []}','2026-12-30T11:06:21.501Z','2026-12-30T11:06:21.614Z','2026-12-30T11:06:21.715Z');
INSERT INTO "collections" VALUES('screened','73d46d6c2e544984a1899587bb9f95a2','{"kernel": {"type": "rbf", "gamma": 0.2285714285714287}, "scale": "standard", "id": null, "keep": [], "columns": [{"name": "town", "position": 0, "type": "category"}, {"name": "rooms", "position": 1, "type": "number"}, {"name": "lift", "position": 2, "type": "boolean"}, {"name": "sold", "position": 3, "type": "date", "features": ["days"], "reading": {"date_order": null, "short_years": [1937, 2036], "utc_offset": "+00:00"}}, {"name": "at", "position": 4, "type": "time", "features": ["day_sin", "day_cos"], "reading": {"utc_offset": "+00:00"}}, {"name": "price", "position": 5, "type": "number"}], "model": null, "warnings": [{"code": "missing_values", "message": "Values are missing (1 in column ''rooms'', 1 in column ''price''), the first at X row 1. A missing number or date takes the training median; a missing category matches no named one; a missing text is empty."}]}','2026-12-30T11:06:21.847Z','2026-12-30T11:06:21.891Z','2026-12-30T11:06:21.922Z');
INSERT INTO "collections" VALUES('strings','fbce946dfb074aaaa97b40d135399d33','{"kernel": {"type": "spectrum", "normalize": true, "k": 3, "columns": ["note"]}, "scale": "none", "id": null, "keep": ["note"], "columns": [{"name": "town", "position": 0, "type": "unused", "reason": "nothing that the kernel reads"}, {"name": "rooms", "position": 1, "type": "unused", "reason": "nothing that the kernel reads"}, {"name": "lift", "position": 2, "type": "unused", "reason": "nothing that the kernel reads"}, {"name": "sold", "position": 3, "type": "unused", "reason": "nothing that the kernel reads"}, {"name": "at", "position": 4, "type": "unused", "reason": "nothing that the kernel reads"}, {"name": "price", "position": 5, "type": "unused", "reason": "nothing that the kernel reads"}, {"name": "note", "position": 6, "type": "text"}, {"name": "v", "position": 7, "type": "unused", "reason": "nothing that the kernel reads"}], "model": null, "warnings": []}','2026-12-30T11:06:22.048Z','2026-12-30T11:06:22.094Z','2026-12-30T11:06:22.136Z');
INSERT INTO "collections" VALUES('of-a-model','195a7ec37eac4f6293c1d1f3dbc2f2f4','{"kernel": {"type": "rbf", "gamma": 0.5000000000000001}, "scale": "standard", "id": null, "keep": [], "columns": [{"name": null, "position": 0, "type": "number"}, {"name": null, "position": 1, "type": "number"}], "model": "gate:1", "warnings": []}','2026-12-30T11:06:22.240Z','2026-12-30T11:06:22.279Z','2026-12-30T11:06:22.320Z');
CREATE TABLE dbos_migrations (version INTEGER NOT NULL PRIMARY KEY);
INSERT INTO "dbos_migrations" VALUES(142);
CREATE TABLE "durable_object_state" (
    "application_name" TEXT NOT NULL,
    "object_name" TEXT NOT NULL,
    "object_id" TEXT NOT NULL,
    "key" TEXT NOT NULL,
    "value" TEXT NOT NULL,
    "serialization" TEXT,
    "updated_at" INTEGER NOT NULL DEFAULT (strftime('%s','now') * 1000),
    PRIMARY KEY ("application_name", "object_name", "object_id", "key")
);
CREATE TABLE "external_objects" (
    "object_key" TEXT NOT NULL,
    "store_id" TEXT NOT NULL,
    "workflow_uuid" TEXT NOT NULL,
    "created_at" INTEGER NOT NULL,
    PRIMARY KEY ("store_id", "object_key")
);
CREATE TABLE jobs (
	id TEXT NOT NULL, 
	model TEXT NOT NULL, 
	state TEXT NOT NULL, 
	progress FLOAT NOT NULL, 
	request JSON NOT NULL, 
	version INTEGER, 
	error JSON, 
	created_at TEXT NOT NULL, 
	started_at TEXT, 
	finished_at TEXT, idempotency_key TEXT, fingerprint TEXT, kind TEXT DEFAULT 'train' NOT NULL, outcome JSON, 
	PRIMARY KEY (id)
);
INSERT INTO "jobs" VALUES('c4b5e8a5bd944d3cbe2d59bc4ef670d4','three-classes','succeeded',1.0,'{"input": {"key": "inputs/c4b5e8a5bd944d3cbe2d59bc4ef670d4.joblib", "sha256": "decd24cc6cea479bb67fee22f91a5e35494802c5d2a7b6cb22f235e3f2b94d3b", "size_bytes": 808}, "activate": true, "timeout_seconds": 3600}',1,NULL,'2026-12-30T11:06:12.224Z','2026-12-30T11:06:17.406Z','2026-12-30T11:06:17.478Z',NULL,NULL,'train',NULL);
INSERT INTO "jobs" VALUES('d242d63170a949ff8b4785006425f8e8','composed','succeeded',1.0,'{"input": {"key": "inputs/d242d63170a949ff8b4785006425f8e8.joblib", "sha256": "43c2fbb75a4510fc7fad596f905b9205d25695a311b39392a4d9cb54e3307af7", "size_bytes": 1041}, "activate": true, "timeout_seconds": 3600}',1,NULL,'2026-12-30T11:06:17.501Z','2026-12-30T11:06:17.516Z','2026-12-30T11:06:17.573Z',NULL,NULL,'train',NULL);
INSERT INTO "jobs" VALUES('2595993488b14e1f8561c1f788d4c849','named','succeeded',1.0,'{"input": {"key": "inputs/2595993488b14e1f8561c1f788d4c849.joblib", "sha256": "38cc186c9c312cab2a6146e2fa670caccdeeb88a62a580fd701e6403c0267004", "size_bytes": 873}, "activate": true, "timeout_seconds": 3600}',1,NULL,'2026-12-30T11:06:17.586Z','2026-12-30T11:06:17.600Z','2026-12-30T11:06:17.633Z',NULL,NULL,'train',NULL);
INSERT INTO "jobs" VALUES('aa0538e729974fd99f630bcbca3c3f9f','precomputed','succeeded',1.0,'{"input": {"key": "inputs/aa0538e729974fd99f630bcbca3c3f9f.joblib", "sha256": "0b69b7ab9702e3fe5fe3e09dcd992b76211dda8d68e257c2c6c811e2b37971aa", "size_bytes": 1166}, "activate": true, "timeout_seconds": 3600}',1,NULL,'2026-12-30T11:06:17.647Z','2026-12-30T11:06:17.660Z','2026-12-30T11:06:17.696Z',NULL,NULL,'train',NULL);
INSERT INTO "jobs" VALUES('48f0414325bb4410b741b8d75957ad55','table','succeeded',1.0,'{"input": {"key": "inputs/48f0414325bb4410b741b8d75957ad55.joblib", "sha256": "3a65cda0a4eca51998a80a72e9b4be4e253bedf86234ba702d11afb776e55e68", "size_bytes": 1783}, "activate": true, "timeout_seconds": 3600}',1,NULL,'2026-12-30T11:06:17.714Z','2026-12-30T11:06:17.725Z','2026-12-30T11:06:17.781Z',NULL,NULL,'train',NULL);
INSERT INTO "jobs" VALUES('de7a03cd438f4c5dbe5beee560b8d69a','calibrated','succeeded',1.0,'{"input": {"key": "inputs/de7a03cd438f4c5dbe5beee560b8d69a.joblib", "sha256": "c0b95f177be7224b0a8c7c1f711be8e50715d24aced10d454559c3f938e915cb", "size_bytes": 955}, "activate": true, "timeout_seconds": 3600}',1,NULL,'2026-12-30T11:06:17.794Z','2026-12-30T11:06:17.811Z','2026-12-30T11:06:17.918Z',NULL,NULL,'train',NULL);
INSERT INTO "jobs" VALUES('e059e5079bb249cb9a95532096432d38','novelty','succeeded',1.0,'{"input": {"key": "inputs/e059e5079bb249cb9a95532096432d38.joblib", "sha256": "9a57076a37b71538536cb8bc7ee070d115c485fcffb2cdaf2052d69d09631e23", "size_bytes": 793}, "activate": true, "timeout_seconds": 3600}',1,NULL,'2026-12-30T11:06:17.929Z','2026-12-30T11:06:17.946Z','2026-12-30T11:06:18.006Z',NULL,NULL,'train',NULL);
INSERT INTO "jobs" VALUES('b0811c8f34514d25b1faac633c709fe1','nystrom','succeeded',1.0,'{"input": {"key": "inputs/b0811c8f34514d25b1faac633c709fe1.joblib", "sha256": "29c25749882ecfb188f5bdbd75e370f7c3f902912d682edfd8116cd627869a4e", "size_bytes": 880}, "activate": true, "timeout_seconds": 3600}',1,NULL,'2026-12-30T11:06:18.017Z','2026-12-30T11:06:18.032Z','2026-12-30T11:06:18.093Z',NULL,NULL,'train',NULL);
INSERT INTO "jobs" VALUES('d9652c37362c4e25b7cdf49977605692','text','succeeded',1.0,'{"input": {"key": "inputs/d9652c37362c4e25b7cdf49977605692.joblib", "sha256": "a0a431d3115bde772248a9eac50730a8b0ad5e712e999ba0decfe98c73e8e7fa", "size_bytes": 850}, "activate": true, "timeout_seconds": 3600}',1,NULL,'2026-12-30T11:06:18.105Z','2026-12-30T11:06:18.122Z','2026-12-30T11:06:18.157Z',NULL,NULL,'train',NULL);
INSERT INTO "jobs" VALUES('49501a4e15d24bba9d584b945ca78f9e','readings','succeeded',1.0,'{"input": {"key": "inputs/49501a4e15d24bba9d584b945ca78f9e.joblib", "sha256": "e784a56ea8f487f8a97518531730c2c95db0bfbd7259e8d97cdd3294b8519cff", "size_bytes": 1168}, "activate": true, "timeout_seconds": 3600}',1,NULL,'2026-12-30T11:06:18.736Z','2026-12-30T11:06:18.757Z','2026-12-30T11:06:18.823Z',NULL,NULL,'train',NULL);
INSERT INTO "jobs" VALUES('93948413408b41e88fe4915b94dd6f94','bounded','succeeded',1.0,'{"input": {"key": "inputs/93948413408b41e88fe4915b94dd6f94.joblib", "sha256": "337b4250e94463afe52bad8e8724683ddd88afca73d37fc72f737a28d1a309dc", "size_bytes": 2445}, "activate": true, "timeout_seconds": 3600}',1,NULL,'2026-12-30T11:06:18.849Z','2026-12-30T11:06:18.870Z','2026-12-30T11:06:18.976Z',NULL,NULL,'train',NULL);
INSERT INTO "jobs" VALUES('09beaa874f9c474da948da209170e63f','learned','succeeded',1.0,'{"input": {"key": "inputs/09beaa874f9c474da948da209170e63f.joblib", "sha256": "b2984f4fe19212e900999867b84b37e369c4fa9746551fbcb6fd8c20657bea71", "size_bytes": 1778}, "activate": true, "timeout_seconds": 3600}',1,NULL,'2026-12-30T11:06:19.034Z','2026-12-30T11:06:19.060Z','2026-12-30T11:06:19.253Z',NULL,NULL,'train',NULL);
INSERT INTO "jobs" VALUES('beac4696c0024b098c37f2a3214dc2b6','learned-text','succeeded',1.0,'{"input": {"key": "inputs/beac4696c0024b098c37f2a3214dc2b6.joblib", "sha256": "b54f989fba0548620737e2f7068434f3de35bf1897e156534885f79eb3188f8a", "size_bytes": 2337}, "activate": true, "timeout_seconds": 3600}',1,NULL,'2026-12-30T11:06:19.278Z','2026-12-30T11:06:19.289Z','2026-12-30T11:06:19.558Z',NULL,NULL,'train',NULL);
INSERT INTO "jobs" VALUES('fb65fca9376b40ef9020c9375bdbea7b','sparse','succeeded',1.0,'{"input": {"key": "inputs/fb65fca9376b40ef9020c9375bdbea7b.joblib", "sha256": "b23daf341d954f2c2a3935703aeab951d825e1f9919bcddf63f3127fd4e1f4ed", "size_bytes": 1620}, "activate": true, "timeout_seconds": 3600}',1,NULL,'2026-12-30T11:06:19.857Z','2026-12-30T11:06:19.875Z','2026-12-30T11:06:19.932Z',NULL,NULL,'train',NULL);
INSERT INTO "jobs" VALUES('38faa507bce24d41a56e006733f47452','gate','succeeded',1.0,'{"input": {"key": "inputs/38faa507bce24d41a56e006733f47452.joblib", "sha256": "f5ffa2af496834d0f4fa13c1869497e839f1eb4fa8a49f0b1ed234bf2008a4f2", "size_bytes": 861}, "activate": true, "timeout_seconds": 3600}',1,NULL,'2026-12-30T11:06:19.946Z','2026-12-30T11:06:19.958Z','2026-12-30T11:06:20.007Z','first','6e9055ba7873f7c176cfbc31532eed786efc09bb76435dc4983ad960e77463e9','train',NULL);
INSERT INTO "jobs" VALUES('7dffcb55db99499f9858f230376ff92f','gate','succeeded',1.0,'{"input": {"key": "inputs/7dffcb55db99499f9858f230376ff92f.joblib", "sha256": "a14b7324bb045785e7abe87db07e6a91800d25b0c3206c218de8e66da5a844af", "size_bytes": 867}, "activate": true, "timeout_seconds": 3600}',2,NULL,'2026-12-30T11:06:20.023Z','2026-12-30T11:06:20.038Z','2026-12-30T11:06:20.088Z','second','cce3469f98628bd6550f48b185da05dcc387c344ccba2c3f8385210891aef511','train',NULL);
INSERT INTO "jobs" VALUES('c0edb2ddebfc40a4a5a3dfa76939f954','gate','succeeded',1.0,'{"input": {"key": "inputs/c0edb2ddebfc40a4a5a3dfa76939f954.joblib", "sha256": "9801d52d74fdba94879ea780e257ccaa05c29fe913413e9e3379e523e99bfd58", "size_bytes": 879}, "activate": false, "timeout_seconds": 3600}',3,NULL,'2026-12-30T11:06:20.107Z','2026-12-30T11:06:20.131Z','2026-12-30T11:06:20.184Z','inactive','e4783acb5da6603a210b0ea60c870e2ffa2c1edc6f6ff1d7ac330a73472cff99','train',NULL);
INSERT INTO "jobs" VALUES('fa16e0b3b7b74de397494d29704bfc1a','gate','failed',7.79311024445304645347e-01,'{"input": {"key": "inputs/fa16e0b3b7b74de397494d29704bfc1a.joblib", "sha256": "8cecb516f13fc8a3b2a83b815eae1e32639870aa6740a282d30a8d87728250b3", "size_bytes": 96826}, "activate": true, "timeout_seconds": 1}',NULL,'{"kind": "invalid", "code": "timed_out", "message": "The fit was stopped after timeout_seconds (1). Allow it more time, lower C, scale the columns, or send fewer rows.", "errors": [["timeout_seconds", "The fit was stopped after timeout_seconds (1). Allow it more time, lower C, scale the columns, or send fewer rows."]]}','2026-12-30T11:06:20.262Z','2026-12-30T11:06:20.278Z','2026-12-30T11:06:21.326Z',NULL,NULL,'train',NULL);
INSERT INTO "jobs" VALUES('78559b46d7e3439480ba355a7681c121','again','succeeded',1.0,'{"input": {"key": "inputs/78559b46d7e3439480ba355a7681c121.joblib", "sha256": "683269ac3a1e54f2ce0478b492469f43d409c13d7f378dd7276f3d1f1f5116e4", "size_bytes": 873}, "activate": true, "timeout_seconds": 3600}',1,NULL,'2026-12-30T11:06:21.354Z','2026-12-30T11:06:21.386Z','2026-12-30T11:06:21.436Z','deleted','53cbf0e16c4891a65a9c86f3f2d452758a60affdbbd20d3c69dd11f17db68c1b','train',NULL);
INSERT INTO "jobs" VALUES('013be9b99ae149a88cf2d77b34163d3f','mixed','succeeded',1.0,'{"input": {"key": "inputs/013be9b99ae149a88cf2d77b34163d3f.joblib", "sha256": "8783b74c5e2c1ccaf3ea5f4dd4cf6fdec36815888518c5182d09ab9db327afad", "size_bytes": 3865}, "timeout_seconds": 3600, "replaces": null}',NULL,NULL,'2026-12-30T11:06:21.501Z','2026-12-30T11:06:21.525Z','2026-12-30T11:06:21.635Z',NULL,NULL,'collection','{}');
INSERT INTO "jobs" VALUES('2b6c694c1a634b11afbc9d9abc36bfe8','mixed','succeeded',1.0,'{"input": {"key": "inputs/2b6c694c1a634b11afbc9d9abc36bfe8.joblib", "sha256": "a37e681757d2b8c36ccfa46e0b8d7fd3485ad14fb21a6f54e56cf84a390760d7", "size_bytes": 89}, "timeout_seconds": 3600}',NULL,NULL,'2026-12-30T11:06:21.738Z','2026-12-30T11:06:21.767Z','2026-12-30T11:06:21.819Z',NULL,NULL,'duplicates','{"min_similarity": 0.99, "n_items": 6, "n_pairs": 1, "n_groups": 1}');
INSERT INTO "jobs" VALUES('73d46d6c2e544984a1899587bb9f95a2','screened','succeeded',1.0,'{"input": {"key": "inputs/73d46d6c2e544984a1899587bb9f95a2.joblib", "sha256": "a81e0b5f790e7fb3dd0e2915e88fb922848be6076dd80f62f4153a479b535d29", "size_bytes": 3106}, "timeout_seconds": 3600, "replaces": null}',NULL,NULL,'2026-12-30T11:06:21.847Z','2026-12-30T11:06:21.861Z','2026-12-30T11:06:21.896Z',NULL,NULL,'collection','{}');
INSERT INTO "jobs" VALUES('68770a895a0b4c78a751d8cfad96e8d1','screened','succeeded',1.0,'{"input": {"key": "inputs/68770a895a0b4c78a751d8cfad96e8d1.joblib", "sha256": "a37e681757d2b8c36ccfa46e0b8d7fd3485ad14fb21a6f54e56cf84a390760d7", "size_bytes": 89}, "timeout_seconds": 3600}',NULL,NULL,'2026-12-30T11:06:21.934Z','2026-12-30T11:06:21.946Z','2026-12-30T11:06:21.998Z',NULL,NULL,'duplicates','{"min_similarity": 0.99, "n_items": 6, "n_pairs": 2, "n_groups": 2}');
INSERT INTO "jobs" VALUES('fbce946dfb074aaaa97b40d135399d33','strings','succeeded',1.0,'{"input": {"key": "inputs/fbce946dfb074aaaa97b40d135399d33.joblib", "sha256": "b4536c9b5447f64b248f178cfb834716fb390623accaaaac065d52db519e7477", "size_bytes": 2116}, "timeout_seconds": 3600, "replaces": null}',NULL,NULL,'2026-12-30T11:06:22.048Z','2026-12-30T11:06:22.065Z','2026-12-30T11:06:22.105Z',NULL,NULL,'collection','{}');
INSERT INTO "jobs" VALUES('e317cf3e716e45ddbc0cf624280354ba','strings','succeeded',1.0,'{"input": {"key": "inputs/e317cf3e716e45ddbc0cf624280354ba.joblib", "sha256": "a37e681757d2b8c36ccfa46e0b8d7fd3485ad14fb21a6f54e56cf84a390760d7", "size_bytes": 89}, "timeout_seconds": 3600}',NULL,NULL,'2026-12-30T11:06:22.147Z','2026-12-30T11:06:22.163Z','2026-12-30T11:06:22.206Z',NULL,NULL,'duplicates','{"min_similarity": 0.99, "n_items": 6, "n_pairs": 2, "n_groups": 2}');
INSERT INTO "jobs" VALUES('195a7ec37eac4f6293c1d1f3dbc2f2f4','of-a-model','succeeded',1.0,'{"input": {"key": "inputs/195a7ec37eac4f6293c1d1f3dbc2f2f4.joblib", "sha256": "bd7336e9ee0ba850058f79e1d4cc0844b5578427212d49f292a38fc7ebffddff", "size_bytes": 1586}, "timeout_seconds": 3600, "replaces": null}',NULL,NULL,'2026-12-30T11:06:22.240Z','2026-12-30T11:06:22.253Z','2026-12-30T11:06:22.288Z',NULL,NULL,'collection','{}');
INSERT INTO "jobs" VALUES('83595cf693a14611b41c7c1a57bb7d72','of-a-model','succeeded',1.0,'{"input": {"key": "inputs/83595cf693a14611b41c7c1a57bb7d72.joblib", "sha256": "a37e681757d2b8c36ccfa46e0b8d7fd3485ad14fb21a6f54e56cf84a390760d7", "size_bytes": 89}, "timeout_seconds": 3600}',NULL,NULL,'2026-12-30T11:06:22.329Z','2026-12-30T11:06:22.342Z','2026-12-30T11:06:22.381Z',NULL,NULL,'duplicates','{"min_similarity": 0.99, "n_items": 6, "n_pairs": 2, "n_groups": 2}');
INSERT INTO "jobs" VALUES('2bf1c7faff984931a9a47ccf6040b4f7','gate','cancelled',0.0,'{"input": {"key": "inputs/2bf1c7faff984931a9a47ccf6040b4f7.joblib", "sha256": "d5f38c802d62ef9b184233c51974a01d36c5c17b3be2183a6e5a62e1d3417523", "size_bytes": 885}, "activate": true, "timeout_seconds": 3600}',NULL,'{"kind": "conflict", "code": "cancelled", "message": "The job was cancelled.", "errors": []}','2026-12-30T11:06:26.132Z',NULL,'2026-12-30T11:06:26.168Z','cancelled','048ddb955dfc20ac66bcebd8dd87e62f1edd369499a9d2a2af4f0be542d1f486','train',NULL);
INSERT INTO "jobs" VALUES('d1073884f8984369bfceeddf493b9df9','again','queued',0.0,'{"input": {"key": "inputs/d1073884f8984369bfceeddf493b9df9.joblib", "sha256": "4acb41fdb8a5886700541cefb794c63517227c4ba23bb82285f569c6661c8970", "size_bytes": 867}, "activate": true, "timeout_seconds": 3600}',NULL,NULL,'2026-12-30T11:06:26.189Z',NULL,NULL,'queued','1c73588bd9e6ab38ee15d4c3b9ef2c53c5b74c3ad9661aa773787a0bd5732dab','train',NULL);
INSERT INTO "jobs" VALUES('be1a94de6bfc44d8970251bf63d51a7d','later','queued',0.0,'{"input": {"key": "inputs/be1a94de6bfc44d8970251bf63d51a7d.joblib", "sha256": "6dc0f3e706beb5c7f126f63b793c3b557623ac8d326f4f25c2e15a6c9b2e2f17", "size_bytes": 3641}, "timeout_seconds": 3600, "replaces": null}',NULL,NULL,'2026-12-30T11:06:26.217Z',NULL,NULL,NULL,NULL,'collection',NULL);
CREATE TABLE kernelsvm_migrations (
	version_num VARCHAR(32) NOT NULL, 
	CONSTRAINT kernelsvm_migrations_pkc PRIMARY KEY (version_num)
);
INSERT INTO "kernelsvm_migrations" VALUES('004');
CREATE TABLE leases (
	replica TEXT NOT NULL, 
	serial BIGINT NOT NULL, 
	ends_at DOUBLE NOT NULL, 
	PRIMARY KEY (replica)
);
CREATE TABLE loose_files (
	"key" TEXT NOT NULL, 
	job_id TEXT, 
	noted_at TEXT NOT NULL, 
	PRIMARY KEY ("key")
);
INSERT INTO "loose_files" VALUES('inputs/c4b5e8a5bd944d3cbe2d59bc4ef670d4.joblib','c4b5e8a5bd944d3cbe2d59bc4ef670d4','2026-12-30T11:06:12.207Z');
INSERT INTO "loose_files" VALUES('inputs/d242d63170a949ff8b4785006425f8e8.joblib','d242d63170a949ff8b4785006425f8e8','2026-12-30T11:06:17.498Z');
INSERT INTO "loose_files" VALUES('inputs/2595993488b14e1f8561c1f788d4c849.joblib','2595993488b14e1f8561c1f788d4c849','2026-12-30T11:06:17.584Z');
INSERT INTO "loose_files" VALUES('inputs/aa0538e729974fd99f630bcbca3c3f9f.joblib','aa0538e729974fd99f630bcbca3c3f9f','2026-12-30T11:06:17.645Z');
INSERT INTO "loose_files" VALUES('inputs/48f0414325bb4410b741b8d75957ad55.joblib','48f0414325bb4410b741b8d75957ad55','2026-12-30T11:06:17.711Z');
INSERT INTO "loose_files" VALUES('inputs/de7a03cd438f4c5dbe5beee560b8d69a.joblib','de7a03cd438f4c5dbe5beee560b8d69a','2026-12-30T11:06:17.791Z');
INSERT INTO "loose_files" VALUES('inputs/e059e5079bb249cb9a95532096432d38.joblib','e059e5079bb249cb9a95532096432d38','2026-12-30T11:06:17.927Z');
INSERT INTO "loose_files" VALUES('inputs/b0811c8f34514d25b1faac633c709fe1.joblib','b0811c8f34514d25b1faac633c709fe1','2026-12-30T11:06:18.015Z');
INSERT INTO "loose_files" VALUES('inputs/d9652c37362c4e25b7cdf49977605692.joblib','d9652c37362c4e25b7cdf49977605692','2026-12-30T11:06:18.103Z');
INSERT INTO "loose_files" VALUES('inputs/49501a4e15d24bba9d584b945ca78f9e.joblib','49501a4e15d24bba9d584b945ca78f9e','2026-12-30T11:06:18.732Z');
INSERT INTO "loose_files" VALUES('inputs/93948413408b41e88fe4915b94dd6f94.joblib','93948413408b41e88fe4915b94dd6f94','2026-12-30T11:06:18.842Z');
INSERT INTO "loose_files" VALUES('inputs/09beaa874f9c474da948da209170e63f.joblib','09beaa874f9c474da948da209170e63f','2026-12-30T11:06:19.027Z');
INSERT INTO "loose_files" VALUES('inputs/beac4696c0024b098c37f2a3214dc2b6.joblib','beac4696c0024b098c37f2a3214dc2b6','2026-12-30T11:06:19.271Z');
INSERT INTO "loose_files" VALUES('inputs/fb65fca9376b40ef9020c9375bdbea7b.joblib','fb65fca9376b40ef9020c9375bdbea7b','2026-12-30T11:06:19.853Z');
INSERT INTO "loose_files" VALUES('inputs/38faa507bce24d41a56e006733f47452.joblib','38faa507bce24d41a56e006733f47452','2026-12-30T11:06:19.944Z');
INSERT INTO "loose_files" VALUES('inputs/7dffcb55db99499f9858f230376ff92f.joblib','7dffcb55db99499f9858f230376ff92f','2026-12-30T11:06:20.020Z');
INSERT INTO "loose_files" VALUES('inputs/c0edb2ddebfc40a4a5a3dfa76939f954.joblib','c0edb2ddebfc40a4a5a3dfa76939f954','2026-12-30T11:06:20.100Z');
INSERT INTO "loose_files" VALUES('inputs/fa16e0b3b7b74de397494d29704bfc1a.joblib','fa16e0b3b7b74de397494d29704bfc1a','2026-12-30T11:06:20.257Z');
INSERT INTO "loose_files" VALUES('artifacts/gate-610690e332ea4909ad53e2113bee58c4.joblib','fa16e0b3b7b74de397494d29704bfc1a','2026-12-30T11:06:20.279Z');
INSERT INTO "loose_files" VALUES('inputs/78559b46d7e3439480ba355a7681c121.joblib','78559b46d7e3439480ba355a7681c121','2026-12-30T11:06:21.346Z');
INSERT INTO "loose_files" VALUES('artifacts/again-c4223b62936442f2bc3f9ba2bbb5a69f.joblib',NULL,'2026-12-30T11:06:21.452Z');
INSERT INTO "loose_files" VALUES('inputs/013be9b99ae149a88cf2d77b34163d3f.joblib','013be9b99ae149a88cf2d77b34163d3f','2026-12-30T11:06:21.490Z');
INSERT INTO "loose_files" VALUES('inputs/2b6c694c1a634b11afbc9d9abc36bfe8.joblib','2b6c694c1a634b11afbc9d9abc36bfe8','2026-12-30T11:06:21.731Z');
INSERT INTO "loose_files" VALUES('inputs/73d46d6c2e544984a1899587bb9f95a2.joblib','73d46d6c2e544984a1899587bb9f95a2','2026-12-30T11:06:21.844Z');
INSERT INTO "loose_files" VALUES('inputs/68770a895a0b4c78a751d8cfad96e8d1.joblib','68770a895a0b4c78a751d8cfad96e8d1','2026-12-30T11:06:21.932Z');
INSERT INTO "loose_files" VALUES('inputs/fbce946dfb074aaaa97b40d135399d33.joblib','fbce946dfb074aaaa97b40d135399d33','2026-12-30T11:06:22.038Z');
INSERT INTO "loose_files" VALUES('inputs/e317cf3e716e45ddbc0cf624280354ba.joblib','e317cf3e716e45ddbc0cf624280354ba','2026-12-30T11:06:22.145Z');
INSERT INTO "loose_files" VALUES('inputs/195a7ec37eac4f6293c1d1f3dbc2f2f4.joblib','195a7ec37eac4f6293c1d1f3dbc2f2f4','2026-12-30T11:06:22.237Z');
INSERT INTO "loose_files" VALUES('inputs/83595cf693a14611b41c7c1a57bb7d72.joblib','83595cf693a14611b41c7c1a57bb7d72','2026-12-30T11:06:22.327Z');
INSERT INTO "loose_files" VALUES('inputs/2bf1c7faff984931a9a47ccf6040b4f7.joblib','2bf1c7faff984931a9a47ccf6040b4f7','2026-12-30T11:06:26.124Z');
INSERT INTO "loose_files" VALUES('inputs/d1073884f8984369bfceeddf493b9df9.joblib','d1073884f8984369bfceeddf493b9df9','2026-12-30T11:06:26.187Z');
INSERT INTO "loose_files" VALUES('inputs/be1a94de6bfc44d8970251bf63d51a7d.joblib','be1a94de6bfc44d8970251bf63d51a7d','2026-12-30T11:06:26.211Z');
CREATE TABLE model_aliases (
	model TEXT NOT NULL, 
	alias TEXT NOT NULL, 
	version INTEGER NOT NULL, 
	updated_at TEXT NOT NULL, 
	PRIMARY KEY (model, alias), 
	FOREIGN KEY(model, version) REFERENCES model_versions (model, version)
);
INSERT INTO "model_aliases" VALUES('gate','production',1,'2026-12-30T11:06:20.208Z');
INSERT INTO "model_aliases" VALUES('gate','candidate',3,'2026-12-30T11:06:20.231Z');
CREATE TABLE model_versions (
	model TEXT NOT NULL, 
	version INTEGER NOT NULL, 
	job_id TEXT, 
	artifact_key TEXT NOT NULL, 
	sha256 TEXT NOT NULL, 
	size_bytes BIGINT NOT NULL, 
	card JSON NOT NULL, 
	created_at TEXT NOT NULL, activated BOOLEAN DEFAULT 0 NOT NULL, 
	PRIMARY KEY (model, version), 
	FOREIGN KEY(model) REFERENCES models (name), 
	UNIQUE (job_id)
);
INSERT INTO "model_versions" VALUES('three-classes',1,'c4b5e8a5bd944d3cbe2d59bc4ef670d4','artifacts/three-classes-dcbe7242507243d38448d53358dd9dfc.joblib','016667be774fc5f53a54fbf357e721bded05cdee7f560481a81bb253a343cadc',2804,'{"task": "classification", "kernel": {"type": "rbf", "gamma": 0.5000000000000001}, "loss": "hinge", "C": 10.0, "nu": null, "epsilon": null, "probability": false, "scale": "standard", "classes": ["NA", "c", "\u00e9"], "positive": null, "n_features": 2, "n_support_vectors": 6, "n_samples": 6, "metrics": {"train": {"accuracy": 1.0, "balanced_accuracy": 1.0, "macro_f1": 1.0, "precision": 1.0, "recall": 1.0, "positive": null, "baseline": {"accuracy": 0.3333333333333333, "balanced_accuracy": 0.3333333333333333, "macro_f1": 0.16666666666666666}, "classes": ["NA", "c", "\u00e9"], "f1": [1.0, 1.0, 1.0], "confusion_matrix": [[2, 0, 0], [0, 2, 0], [0, 0, 2]]}}, "solver": {"name": "block", "converged": true, "iterations": 28, "seconds": 0.021455959002196323, "kkt_gap": 0.0006820047091860015, "dual_objective": -10.476217854517882, "duality_gap": 0.018849873005598695, "margin": 0.6008498899908511, "peak_memory_bytes": 153042944}, "tuning": null, "bias": [-0.02500218686987804, 0.28957180206413236, 0.14669720696844807], "weights": null, "warnings": [], "columns": [{"name": null, "position": 0, "type": "number"}, {"name": null, "position": 1, "type": "number"}]}','2026-12-30T11:06:17.471Z',1);
INSERT INTO "model_versions" VALUES('composed',1,'d242d63170a949ff8b4785006425f8e8','artifacts/composed-266d5e46daeb4c2a85e3d6ee6d23a633.joblib','515d7a6ec518716de078979e70f0f8f19b23f0c44d7ac06013d1fb24d5200654',2948,'{"task": "classification", "kernel": {"type": "sum", "kernels": [{"type": "formula", "params": {"s": 2.0}, "formula": "1 / (1 + sqdist(x, y) / s**2)"}, {"type": "poly", "gamma": 1.926163723916533, "coef0": 0.0, "degree": 2, "columns": [0]}], "weights": [1.0, 0.5]}, "loss": "hinge", "C": 1.0, "nu": null, "epsilon": null, "probability": false, "scale": "minmax", "classes": [false, true], "positive": null, "n_features": 2, "n_support_vectors": 6, "n_samples": 6, "metrics": {"train": {"accuracy": 1.0, "balanced_accuracy": 1.0, "macro_f1": 1.0, "precision": 1.0, "recall": 1.0, "positive": true, "baseline": {"accuracy": 0.5, "balanced_accuracy": 0.5, "macro_f1": 0.3333333333333333}, "classes": [false, true], "f1": [1.0, 1.0], "confusion_matrix": [[3, 0], [0, 3]]}}, "solver": {"name": "block", "converged": true, "iterations": 3, "seconds": 0.018655785999726504, "kkt_gap": 0.0, "dual_objective": -5.291948295220079, "duality_gap": 0.0, "margin": 1.6806702456244884, "peak_memory_bytes": 153190400}, "tuning": null, "bias": 0.07378987051232477, "weights": null, "warnings": [], "columns": [{"name": null, "position": 0, "type": "number"}, {"name": null, "position": 1, "type": "number"}]}','2026-12-30T11:06:17.570Z',1);
INSERT INTO "model_versions" VALUES('named',1,'2595993488b14e1f8561c1f788d4c849','artifacts/named-edeca9f232484f5585abc4b2a13ccd0b.joblib','1a6c28b8094ab14a1c3469666d3dba2efffb0a11eb4aed2fd5b17fc29e3c3fc7',2703,'{"task": "classification", "kernel": {"type": "linear"}, "loss": "hinge", "C": 1.0, "nu": null, "epsilon": null, "probability": false, "scale": "standard", "classes": [false, true], "positive": null, "n_features": 2, "n_support_vectors": 6, "n_samples": 6, "metrics": {"train": {"accuracy": 0.6666666666666666, "balanced_accuracy": 0.6666666666666666, "macro_f1": 0.6666666666666666, "precision": 0.6666666666666666, "recall": 0.6666666666666666, "positive": true, "baseline": {"accuracy": 0.5, "balanced_accuracy": 0.5, "macro_f1": 0.3333333333333333}, "classes": [false, true], "f1": [0.6666666666666666, 0.6666666666666666], "confusion_matrix": [[2, 1], [1, 2]]}}, "solver": {"name": "block", "converged": true, "iterations": 8, "seconds": 0.0071207349974429235, "kkt_gap": 1.2212453270876722e-15, "dual_objective": -4.943317177765591, "duality_gap": 7.57658773947444e-16, "margin": 2.5929027918651664, "peak_memory_bytes": 152997888}, "tuning": null, "bias": -0.9166728423424098, "weights": [1.041663578828796, -0.16665431531518157], "warnings": [], "columns": [{"name": "z", "position": 0, "type": "number"}, {"name": "a", "position": 1, "type": "number"}]}','2026-12-30T11:06:17.629Z',1);
INSERT INTO "model_versions" VALUES('precomputed',1,'aa0538e729974fd99f630bcbca3c3f9f','artifacts/precomputed-750e235bb7db44dd9c3af9492a865ca2.joblib','e4eea30cae5b20b99af6ebeef7d8651fee2cb3918a10b8ee09e8e23b6cc8e677',2594,'{"task": "classification", "kernel": {"type": "precomputed"}, "loss": "hinge", "C": 1.0, "nu": null, "epsilon": null, "probability": false, "scale": "none", "classes": [1, 2], "positive": null, "n_features": 6, "n_support_vectors": 6, "n_samples": 6, "metrics": {"train": {"accuracy": 0.6666666666666666, "balanced_accuracy": 0.6666666666666666, "macro_f1": 0.6666666666666666, "precision": 0.6666666666666666, "recall": 0.6666666666666666, "positive": 2, "baseline": {"accuracy": 0.5, "balanced_accuracy": 0.5, "macro_f1": 0.3333333333333333}, "classes": [1, 2], "f1": [0.6666666666666666, 0.6666666666666666], "confusion_matrix": [[2, 1], [1, 2]]}}, "solver": {"name": "block", "converged": true, "iterations": 4, "seconds": 0.011254165001446381, "kkt_gap": 0.0, "dual_objective": -5.1973529411764705, "duality_gap": 0.0, "margin": 1.960606959469313, "peak_memory_bytes": 154087424}, "tuning": null, "bias": -0.9647058823529413, "weights": null, "warnings": [], "support_indices": [0, 1, 2, 3, 4, 5], "columns": [{"name": null, "position": 0, "type": "number"}, {"name": null, "position": 1, "type": "number"}, {"name": null, "position": 2, "type": "number"}, {"name": null, "position": 3, "type": "number"}, {"name": null, "position": 4, "type": "number"}, {"name": null, "position": 5, "type": "number"}]}','2026-12-30T11:06:17.693Z',1);
INSERT INTO "model_versions" VALUES('table',1,'48f0414325bb4410b741b8d75957ad55','artifacts/table-a016772393d14b429ae673f381e521f6.joblib','a10f919027daf13c0783385f75ea3024e7f7ba45ee6d2625118073e1e0d5cc54',3627,'{"task": "regression", "kernel": {"type": "rbf", "gamma": 0.3445729756337682}, "loss": "hinge", "C": 1.0, "nu": null, "epsilon": 0.12383860464330175, "probability": false, "scale": "standard", "classes": null, "positive": null, "n_features": 7, "n_support_vectors": 5, "n_samples": 5, "metrics": {"train": {"r2": 0.7750090540674547, "mae": 0.3936178050507001, "rmse": 0.587406260336193, "baseline": {"r2": 0.0, "mae": 1.02, "rmse": 1.2383860464330174}}, "cv": {"folds": 2, "r2": -0.35678863907860503, "mae": 1.257251242399131, "rmse": 1.4424878012971025, "baseline": {"r2": 0.0, "mae": 1.02, "rmse": 1.2383860464330176}}}, "solver": {"name": "block", "converged": true, "iterations": 10, "seconds": 0.016374673999962397, "kkt_gap": 0.0004971182245944727, "dual_objective": -2.1055541514808698, "duality_gap": 0.00033761448208562156, "margin": null, "peak_memory_bytes": 153956352}, "tuning": null, "bias": 4.414135313766044, "weights": null, "warnings": [{"code": "unlabelled_rows", "message": "Rows left out for having no label: 1, the first at X row 3, column ''price''."}, {"code": "missing_values", "message": "Values are missing (1 in column ''rooms''), the first at X row 1. A missing number or date takes the training median; a missing category matches no named one; a missing text is empty."}], "columns": [{"name": "town", "position": 0, "type": "category", "categories": ["Bergen", "Oslo"]}, {"name": "rooms", "position": 1, "type": "number"}, {"name": "lift", "position": 2, "type": "boolean"}, {"name": "sold", "position": 3, "type": "date", "features": ["days"], "reading": {"date_order": null, "short_years": [1937, 2036], "utc_offset": "+00:00"}}, {"name": "at", "position": 4, "type": "time", "features": ["day_sin", "day_cos"], "reading": {"utc_offset": "+00:00"}}]}','2026-12-30T11:06:17.777Z',1);
INSERT INTO "model_versions" VALUES('calibrated',1,'de7a03cd438f4c5dbe5beee560b8d69a','artifacts/calibrated-ff286388f3d248acab49d1c651ab1ecb.joblib','2cb87097b8ae2b9237ea035e06f40e87486fe8ba65c46a41cb6ec1c05a534eef',4004,'{"task": "classification", "kernel": {"type": "rbf", "gamma": 0.12500000000000003}, "loss": "hinge", "C": 4.0, "nu": null, "epsilon": null, "probability": true, "scale": "standard", "classes": [false, true], "positive": null, "n_features": 2, "n_support_vectors": 6, "n_samples": 6, "metrics": {"train": {"accuracy": 1.0, "balanced_accuracy": 1.0, "macro_f1": 1.0, "precision": 1.0, "recall": 1.0, "positive": true, "baseline": {"accuracy": 0.5, "balanced_accuracy": 0.5, "macro_f1": 0.3333333333333333}, "classes": [false, true], "f1": [1.0, 1.0], "confusion_matrix": [[3, 0], [0, 3]]}}, "solver": {"name": "block", "converged": true, "iterations": 8, "seconds": 0.013529086001653923, "kkt_gap": 2.220446049250313e-16, "dual_objective": -14.236870571577509, "duality_gap": 5.142733231679135e-16, "margin": 0.5592227334958908, "peak_memory_bytes": 154935296}, "tuning": {"metric": "accuracy", "folds": 2, "finished": true, "seconds": 0.058813827999983914, "best": {"kernel": {"type": "rbf", "gamma": 0.12500000000000003}, "C": 4.0, "score": 0.6666666666666666, "folds": 2, "state": "complete"}, "trials": [{"kernel": {"type": "rbf", "gamma": 0.5000000000000001}, "C": 1.0, "score": 0.3333333333333333, "folds": 2, "state": "complete"}, {"kernel": {"type": "rbf", "gamma": 0.5000000000000001}, "C": 4.0, "score": 0.5, "folds": 2, "state": "complete"}, {"kernel": {"type": "rbf", "gamma": 0.12500000000000003}, "C": 1.0, "score": 0.3333333333333333, "folds": 2, "state": "complete"}, {"kernel": {"type": "rbf", "gamma": 0.12500000000000003}, "C": 4.0, "score": 0.6666666666666666, "folds": 2, "state": "complete"}, {"kernel": {"type": "rbf", "gamma": 2.0000000000000004}, "C": 1.0, "score": 0.3333333333333333, "folds": 2, "state": "complete"}, {"kernel": {"type": "rbf", "gamma": 2.0000000000000004}, "C": 4.0, "score": 0.3333333333333333, "folds": 2, "state": "complete"}, {"kernel": {"type": "rbf", "gamma": 0.03125000000000001}, "C": 1.0, "score": 0.3333333333333333, "folds": 2, "state": "complete"}, {"kernel": {"type": "rbf", "gamma": 0.03125000000000001}, "C": 4.0, "score": 0.3333333333333333, "folds": 2, "state": "complete"}, {"kernel": {"type": "rbf", "gamma": 8.000000000000002}, "C": 1.0, "score": 0.3333333333333333, "folds": 2, "state": "complete"}, {"kernel": {"type": "rbf", "gamma": 8.000000000000002}, "C": 4.0, "score": 0.3333333333333333, "folds": 2, "state": "complete"}, {"kernel": {"type": "rbf", "gamma": 0.007812500000000002}, "C": 1.0, "score": 0.3333333333333333, "folds": 2, "state": "complete"}, {"kernel": {"type": "rbf", "gamma": 0.007812500000000002}, "C": 4.0, "score": 0.3333333333333333, "folds": 2, "state": "complete"}]}, "bias": 0.6466213694177073, "weights": null, "warnings": [{"code": "probabilities_uninformative", "message": "On held-out rows the scores did not tell the classes apart, so the probabilities say little more than how common each class is. Try more rows, another kernel, or tune."}], "columns": [{"name": null, "position": 0, "type": "number"}, {"name": null, "position": 1, "type": "number"}]}','2026-12-30T11:06:17.914Z',1);
INSERT INTO "model_versions" VALUES('novelty',1,'e059e5079bb249cb9a95532096432d38','artifacts/novelty-7598122d99234f43b58395868afbe251.joblib','38ce48edc3bf0fecbae97947d210494236886418ab3cfab13b5cbcc7c975f88e',2397,'{"task": "novelty", "kernel": {"type": "rbf", "gamma": 0.5000000000000001}, "loss": "hinge", "C": null, "nu": 0.5, "epsilon": null, "probability": false, "scale": "standard", "classes": null, "positive": null, "n_features": 2, "n_support_vectors": 5, "n_samples": 6, "metrics": {"train": {"outlier_share": 0.5}}, "solver": {"name": "block", "converged": true, "iterations": 10, "seconds": 0.016157177000422962, "kkt_gap": 0.0004243520127422684, "dual_objective": 1.3242022094997516, "duality_gap": 0.0003131487386731175, "margin": null, "peak_memory_bytes": 153096192}, "tuning": null, "bias": -0.8828213110606076, "weights": null, "warnings": [], "columns": [{"name": null, "position": 0, "type": "number"}, {"name": null, "position": 1, "type": "number"}]}','2026-12-30T11:06:18.002Z',1);
INSERT INTO "model_versions" VALUES('nystrom',1,'b0811c8f34514d25b1faac633c709fe1','artifacts/nystrom-7414024c2ad3448abc7afb3408e65375.joblib','dbd931cfdd4337cb21c2fbb71cdd9a90415b8e233b2bad24563b362c595a8afc',2660,'{"task": "classification", "kernel": {"type": "rbf", "gamma": 0.5000000000000001}, "loss": "hinge", "C": null, "nu": 0.5, "epsilon": null, "probability": false, "scale": "standard", "classes": [false, true], "positive": null, "n_features": 2, "n_support_vectors": 6, "n_samples": 6, "metrics": {"train": {"accuracy": 1.0, "balanced_accuracy": 1.0, "macro_f1": 1.0, "precision": 1.0, "recall": 1.0, "positive": true, "baseline": {"accuracy": 0.5, "balanced_accuracy": 0.5, "macro_f1": 0.3333333333333333}, "classes": [false, true], "f1": [1.0, 1.0], "confusion_matrix": [[3, 0], [0, 3]]}}, "solver": {"name": "nystrom", "converged": true, "iterations": 6, "seconds": 0.02454508499795338, "kkt_gap": null, "dual_objective": 3.837388159774357, "duality_gap": 0.0009814979531721313, "margin": 0.7219333777264668, "peak_memory_bytes": 156143616}, "tuning": null, "bias": 0.2407880130250989, "weights": null, "warnings": [], "columns": [{"name": null, "position": 0, "type": "number"}, {"name": null, "position": 1, "type": "number"}]}','2026-12-30T11:06:18.090Z',1);
INSERT INTO "model_versions" VALUES('text',1,'d9652c37362c4e25b7cdf49977605692','artifacts/text-bfce486569e84f868ead8f405d3adc3d.joblib','6674f8a6008f634e3ee43101ef9c491f3256efbd317822ec1e9f68186d5237c2',2437,'{"task": "classification", "kernel": {"type": "spectrum", "normalize": true, "k": 3}, "loss": "hinge", "C": 1.0, "nu": null, "epsilon": null, "probability": false, "scale": "none", "classes": [0, 1], "positive": null, "n_features": 0, "n_support_vectors": 4, "n_samples": 4, "metrics": {"train": {"accuracy": 1.0, "balanced_accuracy": 1.0, "macro_f1": 1.0, "precision": 1.0, "recall": 1.0, "positive": 1, "baseline": {"accuracy": 0.5, "balanced_accuracy": 0.5, "macro_f1": 0.3333333333333333}, "classes": [0, 1], "f1": [1.0, 1.0], "confusion_matrix": [[2, 0], [0, 2]]}}, "solver": {"name": "block", "converged": true, "iterations": 8, "seconds": 0.009392027997819241, "kkt_gap": 0.0008927866820048758, "dual_objective": -1.4775920223387857, "duality_gap": 0.0007821131211118159, "margin": 1.1631634599406564, "peak_memory_bytes": 153432064}, "tuning": null, "bias": 0.26126217479895536, "weights": null, "warnings": [], "columns": [{"name": null, "position": 0, "type": "text"}]}','2026-12-30T11:06:18.153Z',1);
INSERT INTO "model_versions" VALUES('readings',1,'49501a4e15d24bba9d584b945ca78f9e','artifacts/readings-56a0b339637042fcb0b833be6773c07f.joblib','47eece11527e64be7b8a4b850056675d143ef71fe7730dc7b3b7685b65d38fcc',3321,'{"task": "classification", "kernel": {"type": "rbf", "gamma": 0.12430080795525174}, "loss": "hinge", "C": 1.0, "nu": null, "epsilon": null, "probability": false, "scale": "standard", "classes": ["far", "near"], "positive": null, "n_features": 7, "n_support_vectors": 2, "n_samples": 2, "metrics": {"train": {"accuracy": 1.0, "balanced_accuracy": 1.0, "macro_f1": 1.0, "precision": 1.0, "recall": 1.0, "positive": "near", "baseline": {"accuracy": 0.5, "balanced_accuracy": 0.5, "macro_f1": 0.3333333333333333}, "classes": ["far", "near"], "f1": [1.0, 1.0], "confusion_matrix": [[1, 0], [0, 1]]}}, "solver": {"name": "block", "converged": true, "iterations": 1, "seconds": 0.019549479999113828, "kkt_gap": 0.0, "dual_objective": -1.0183156388887342, "duality_gap": 0.0, "margin": 1.4273453403880745, "peak_memory_bytes": 153497600}, "tuning": null, "bias": 0.0, "weights": null, "warnings": [{"code": "unit_removed", "message": "X column ''share'' has ''%'' beside its numbers, which were read without it."}], "columns": [{"name": "km", "position": 0, "type": "number", "reading": {"decimal": ",", "thousands": "."}}, {"name": "share", "position": 1, "type": "number", "reading": {"decimal": ",", "unit": "%"}}, {"name": "born", "position": 2, "type": "date", "features": ["days", "day_sin", "day_cos"], "reading": {"date_order": "dmy", "short_years": [1937, 2036], "utc_offset": "+11:00"}}, {"name": "v", "position": 3, "type": "vector", "size": 2}]}','2026-12-30T11:06:18.818Z',1);
INSERT INTO "model_versions" VALUES('bounded',1,'93948413408b41e88fe4915b94dd6f94','artifacts/bounded-f455dc38dd7440009d9aa5e3b772a933.joblib','e903c1ef1bfa520cc598bc96928d44038800da79adc08fdebae679febb06bb06',5359,'{"task": "classification", "kernel": {"type": "sum", "kernels": [{"type": "rbf", "gamma": 0.9569377990430624}, {"type": "spectrum", "normalize": true, "ignore_case": true, "pad": true, "k": 3, "columns": ["note"]}], "weights": [1.0, 1.0]}, "loss": "hinge", "C": 1.0, "nu": null, "epsilon": null, "probability": true, "scale": "standard", "classes": [0, 1], "positive": 0, "n_features": 5, "n_support_vectors": 20, "n_samples": 20, "metrics": {"train": {"accuracy": 1.0, "balanced_accuracy": 1.0, "macro_f1": 1.0, "precision": 1.0, "recall": 1.0, "positive": 0, "baseline": {"accuracy": 0.5, "balanced_accuracy": 0.5, "macro_f1": 0.3333333333333333}, "classes": [0, 1], "f1": [1.0, 1.0], "confusion_matrix": [[10, 0], [0, 10]]}}, "solver": {"name": "block", "converged": true, "iterations": 229, "seconds": 0.05866944800072815, "kkt_gap": 0.0009219624680111282, "dual_objective": -1.7543991539881858, "duality_gap": 0.002809342547255378, "margin": 1.0679698690585395, "peak_memory_bytes": 155156480}, "tuning": null, "bias": 0.006572214836146284, "weights": null, "warnings": [], "columns": [{"name": "size", "position": 0, "type": "number"}, {"name": "same", "position": 1, "type": "number"}, {"name": "note", "position": 2, "type": "text"}, {"name": "day", "position": 3, "type": "date", "features": ["days", "week_sin", "week_cos"], "reading": {"date_order": null, "short_years": [1937, 2036], "utc_offset": "+00:00"}}]}','2026-12-30T11:06:18.970Z',1);
INSERT INTO "model_versions" VALUES('learned',1,'09beaa874f9c474da948da209170e63f','artifacts/learned-841e9dcad7c84f1bacc76770f00955c8.joblib','8b254d69c10e01b785610b057e7c35f2d46c2bd0cf5622515345f3a471918a11',11883,'{"task": "regression", "kernel": {"type": "learned"}, "loss": "squared", "C": 5337.453571685313, "nu": null, "epsilon": null, "probability": false, "scale": "standard", "classes": null, "positive": null, "n_features": 7, "n_support_vectors": 5, "n_samples": 5, "metrics": {"train": {"r2": 0.9998699873059977, "mae": 0.012685498032320641, "rmse": 0.014120462723362337, "baseline": {"r2": 0.0, "mae": 1.02, "rmse": 1.2383860464330174}}}, "solver": {"name": "block", "converged": true, "iterations": 1, "seconds": 0.14873383799931617, "kkt_gap": 3.139762755344222e-14, "dual_objective": -133.43592749170915, "duality_gap": 1.5709455913895909e-24, "margin": null, "peak_memory_bytes": 158326784}, "tuning": null, "bias": 4.134126424141761, "weights": null, "warnings": [{"code": "unlabelled_rows", "message": "Rows left out for having no label: 1, the first at X row 3, column ''price''."}, {"code": "missing_values", "message": "Values are missing (1 in column ''rooms''), the first at X row 1. A missing number or date takes the training median; a missing category matches no named one; a missing text is empty."}], "importances": [{"column": "rooms", "share": 0.5875057042062384}, {"column": "lift", "share": 0.25007064446462185}, {"column": "town", "share": 0.1448393563861957}, {"column": "sold", "share": 0.016131473871260623}, {"column": "at", "share": 0.0014528210716834545}], "columns": [{"name": "town", "position": 0, "type": "category", "categories": ["Bergen", "Oslo"]}, {"name": "rooms", "position": 1, "type": "number"}, {"name": "lift", "position": 2, "type": "boolean"}, {"name": "sold", "position": 3, "type": "date", "features": ["days"], "reading": {"date_order": null, "short_years": [1937, 2036], "utc_offset": "+00:00"}}, {"name": "at", "position": 4, "type": "time", "features": ["day_sin", "day_cos"], "reading": {"utc_offset": "+00:00"}}]}','2026-12-30T11:06:19.248Z',1);
INSERT INTO "model_versions" VALUES('learned-text',1,'beac4696c0024b098c37f2a3214dc2b6','artifacts/learned-text-051ef7a7ecff4b7da59b77b4a28b6270.joblib','e7aab7563c4047cd75dab1deda04cd8dbbc273c528d9cb3739a9d8cdf355e15c',11177,'{"task": "classification", "kernel": {"type": "learned"}, "loss": "squared", "C": 0.3893626103820508, "nu": null, "epsilon": null, "probability": false, "scale": "standard", "classes": [0, 1, 2], "positive": null, "n_features": 5, "n_support_vectors": 20, "n_samples": 20, "metrics": {"train": {"accuracy": 0.4, "balanced_accuracy": 0.38095238095238093, "macro_f1": 0.3137254901960784, "precision": 0.26666666666666666, "recall": 0.38095238095238093, "positive": null, "baseline": {"accuracy": 0.35, "balanced_accuracy": 0.3333333333333333, "macro_f1": 0.1728395061728395}, "classes": [0, 1, 2], "f1": [0.47058823529411764, 0.47058823529411764, 0.0], "confusion_matrix": [[4, 3, 0], [3, 4, 0], [3, 3, 0]]}}, "solver": {"name": "block", "converged": true, "iterations": 1, "seconds": 0.22916226199959056, "kkt_gap": 7.771561172376096e-16, "dual_objective": -10.036132875997977, "duality_gap": 5.423169119566825e-31, "margin": null, "peak_memory_bytes": 158810112}, "tuning": null, "bias": [0.004921577769798763, -0.04906693986717861, -0.05398851763697737], "weights": null, "warnings": [{"code": "class_not_learned", "message": "The model gets every training row of class 2 wrong. Try a larger C, another kernel, or class_weight \"balanced\" if the class is rare."}], "importances": [{"column": "note", "share": 0.9991924817506588}, {"column": "size", "share": 0.0006391817464264578}, {"column": "day", "share": 0.00016833650291468355}, {"column": "same", "share": 0.0}], "columns": [{"name": "size", "position": 0, "type": "number"}, {"name": "same", "position": 1, "type": "number"}, {"name": "note", "position": 2, "type": "text"}, {"name": "day", "position": 3, "type": "date", "features": ["days", "week_sin", "week_cos"], "reading": {"date_order": null, "short_years": [1937, 2036], "utc_offset": "+00:00"}}]}','2026-12-30T11:06:19.550Z',1);
INSERT INTO "model_versions" VALUES('sparse',1,'fb65fca9376b40ef9020c9375bdbea7b','artifacts/sparse-b15247855f0a443c8e601d980749ff64.joblib','e6f2d3e5e2869f15a008c101890b0756b8232b3dcdb6bf627cdd84cd3b49337f',4846,'{"task": "classification", "kernel": {"type": "rbf", "gamma": 0.23474228279295248}, "loss": "hinge", "C": 1.0, "nu": null, "epsilon": null, "probability": false, "scale": "standard", "classes": [-1, 1], "positive": null, "n_features": 40, "n_support_vectors": 4, "n_samples": 4, "metrics": {"train": {"accuracy": 1.0, "balanced_accuracy": 1.0, "macro_f1": 1.0, "precision": 1.0, "recall": 1.0, "positive": 1, "baseline": {"accuracy": 0.5, "balanced_accuracy": 0.5, "macro_f1": 0.3333333333333333}, "classes": [-1, 1], "f1": [1.0, 1.0], "confusion_matrix": [[2, 0], [0, 2]]}}, "solver": {"name": "block", "converged": true, "iterations": 6, "seconds": 0.019747910999285523, "kkt_gap": 0.0005056077498361011, "dual_objective": -1.9079248380873943, "duality_gap": 0.00011134208502989716, "margin": 1.1004148784029215, "peak_memory_bytes": 153919488}, "tuning": null, "bias": 0.09122619525445304, "weights": null, "warnings": [], "columns": [{"name": null, "position": 0, "type": "number"}, {"name": null, "position": 1, "type": "number"}, {"name": null, "position": 2, "type": "number"}, {"name": null, "position": 3, "type": "number"}, {"name": null, "position": 4, "type": "number"}, {"name": null, "position": 5, "type": "number"}, {"name": null, "position": 6, "type": "number"}, {"name": null, "position": 7, "type": "number"}, {"name": null, "position": 8, "type": "number"}, {"name": null, "position": 9, "type": "number"}, {"name": null, "position": 10, "type": "number"}, {"name": null, "position": 11, "type": "number"}, {"name": null, "position": 12, "type": "number"}, {"name": null, "position": 13, "type": "number"}, {"name": null, "position": 14, "type": "number"}, {"name": null, "position": 15, "type": "number"}, {"name": null, "position": 16, "type": "number"}, {"name": null, "position": 17, "type": "number"}, {"name": null, "position": 18, "type": "number"}, {"name": null, "position": 19, "type": "number"}, {"name": null, "position": 20, "type": "number"}, {"name": null, "position": 21, "type": "number"}, {"name": null, "position": 22, "type": "number"}, {"name": null, "position": 23, "type": "number"}, {"name": null, "position": 24, "type": "number"}, {"name": null, "position": 25, "type": "number"}, {"name": null, "position": 26, "type": "number"}, {"name": null, "position": 27, "type": "number"}, {"name": null, "position": 28, "type": "number"}, {"name": null, "position": 29, "type": "number"}, {"name": null, "position": 30, "type": "number"}, {"name": null, "position": 31, "type": "number"}, {"name": null, "position": 32, "type": "number"}, {"name": null, "position": 33, "type": "number"}, {"name": null, "position": 34, "type": "number"}, {"name": null, "position": 35, "type": "number"}, {"name": null, "position": 36, "type": "number"}, {"name": null, "position": 37, "type": "number"}, {"name": null, "position": 38, "type": "number"}, {"name": null, "position": 39, "type": "number"}]}','2026-12-30T11:06:19.926Z',1);
INSERT INTO "model_versions" VALUES('gate',1,'38faa507bce24d41a56e006733f47452','artifacts/gate-55bedaec25044b1f979dcd26d9f698ed.joblib','fb66b1e21c10e0efe669a2a049afa44ad64dae1c78e2095cb6ceb4e0aad1d65b',2724,'{"task": "classification", "kernel": {"type": "rbf", "gamma": 0.5000000000000001}, "loss": "hinge", "C": 1000.0, "nu": null, "epsilon": null, "probability": false, "scale": "standard", "classes": ["first-False", "first-True"], "positive": null, "n_features": 2, "n_support_vectors": 6, "n_samples": 6, "metrics": {"train": {"accuracy": 1.0, "balanced_accuracy": 1.0, "macro_f1": 1.0, "precision": 1.0, "recall": 1.0, "positive": "first-True", "baseline": {"accuracy": 0.5, "balanced_accuracy": 0.5, "macro_f1": 0.3333333333333333}, "classes": ["first-False", "first-True"], "f1": [1.0, 1.0], "confusion_matrix": [[3, 0], [0, 3]]}}, "solver": {"name": "block", "converged": true, "iterations": 15, "seconds": 0.009728386998176575, "kkt_gap": 0.0006393663828394569, "dual_objective": -3.8374886277816422, "duality_gap": 0.6442155745900213, "margin": 0.7219213513266531, "peak_memory_bytes": 153096192}, "tuning": null, "bias": 0.24082362610869104, "weights": null, "warnings": [], "columns": [{"name": null, "position": 0, "type": "number"}, {"name": null, "position": 1, "type": "number"}]}','2026-12-30T11:06:20.000Z',1);
INSERT INTO "model_versions" VALUES('gate',2,'7dffcb55db99499f9858f230376ff92f','artifacts/gate-38b544fef7824e0fbede3c527360af71.joblib','d28722c19812f54381a5a38d71084e88cc840a5aa1fb86129651dd45cbc32efa',2724,'{"task": "classification", "kernel": {"type": "rbf", "gamma": 0.5000000000000001}, "loss": "hinge", "C": 1000.0, "nu": null, "epsilon": null, "probability": false, "scale": "standard", "classes": ["second-False", "second-True"], "positive": null, "n_features": 2, "n_support_vectors": 6, "n_samples": 6, "metrics": {"train": {"accuracy": 1.0, "balanced_accuracy": 1.0, "macro_f1": 1.0, "precision": 1.0, "recall": 1.0, "positive": "second-True", "baseline": {"accuracy": 0.5, "balanced_accuracy": 0.5, "macro_f1": 0.3333333333333333}, "classes": ["second-False", "second-True"], "f1": [1.0, 1.0], "confusion_matrix": [[3, 0], [0, 3]]}}, "solver": {"name": "block", "converged": true, "iterations": 15, "seconds": 0.013499971002602251, "kkt_gap": 0.0006393663828394569, "dual_objective": -3.8374886277816422, "duality_gap": 0.6442155745900213, "margin": 0.7219213513266531, "peak_memory_bytes": 153030656}, "tuning": null, "bias": 0.24082362610869104, "weights": null, "warnings": [], "columns": [{"name": null, "position": 0, "type": "number"}, {"name": null, "position": 1, "type": "number"}]}','2026-12-30T11:06:20.081Z',1);
INSERT INTO "model_versions" VALUES('gate',3,'c0edb2ddebfc40a4a5a3dfa76939f954','artifacts/gate-c4a9765d9f7049f48a531150ea413918.joblib','523e6709a338c6a4cd3469dd2d11cbf5392a400cbf76d258d8bffc87ebe5e46c',2724,'{"task": "classification", "kernel": {"type": "rbf", "gamma": 0.5000000000000001}, "loss": "hinge", "C": 1000.0, "nu": null, "epsilon": null, "probability": false, "scale": "standard", "classes": ["inactive-False", "inactive-True"], "positive": null, "n_features": 2, "n_support_vectors": 6, "n_samples": 6, "metrics": {"train": {"accuracy": 1.0, "balanced_accuracy": 1.0, "macro_f1": 1.0, "precision": 1.0, "recall": 1.0, "positive": "inactive-True", "baseline": {"accuracy": 0.5, "balanced_accuracy": 0.5, "macro_f1": 0.3333333333333333}, "classes": ["inactive-False", "inactive-True"], "f1": [1.0, 1.0], "confusion_matrix": [[3, 0], [0, 3]]}}, "solver": {"name": "block", "converged": true, "iterations": 15, "seconds": 0.013992422998853726, "kkt_gap": 0.0006393663828394569, "dual_objective": -3.8374886277816422, "duality_gap": 0.6442155745900213, "margin": 0.7219213513266531, "peak_memory_bytes": 153096192}, "tuning": null, "bias": 0.24082362610869104, "weights": null, "warnings": [], "columns": [{"name": null, "position": 0, "type": "number"}, {"name": null, "position": 1, "type": "number"}]}','2026-12-30T11:06:20.180Z',0);
CREATE TABLE models (
	name TEXT NOT NULL, 
	last_version INTEGER NOT NULL, 
	active_version INTEGER, 
	PRIMARY KEY (name)
);
INSERT INTO "models" VALUES('three-classes',1,1);
INSERT INTO "models" VALUES('composed',1,1);
INSERT INTO "models" VALUES('named',1,1);
INSERT INTO "models" VALUES('precomputed',1,1);
INSERT INTO "models" VALUES('table',1,1);
INSERT INTO "models" VALUES('calibrated',1,1);
INSERT INTO "models" VALUES('novelty',1,1);
INSERT INTO "models" VALUES('nystrom',1,1);
INSERT INTO "models" VALUES('text',1,1);
INSERT INTO "models" VALUES('readings',1,1);
INSERT INTO "models" VALUES('bounded',1,1);
INSERT INTO "models" VALUES('learned',1,1);
INSERT INTO "models" VALUES('learned-text',1,1);
INSERT INTO "models" VALUES('sparse',1,1);
INSERT INTO "models" VALUES('gate',3,2);
INSERT INTO "models" VALUES('again',1,NULL);
CREATE TABLE notifications (
    message_uuid TEXT NOT NULL DEFAULT (hex(randomblob(16))) PRIMARY KEY,
    destination_uuid TEXT NOT NULL,
    topic TEXT,
    message TEXT NOT NULL,
    created_at_epoch_ms INTEGER NOT NULL DEFAULT (strftime('%s','now') * 1000), "serialization" TEXT DEFAULT NULL, "consumed" BOOLEAN NOT NULL DEFAULT FALSE, consumed_by_function_id INTEGER,
    FOREIGN KEY (destination_uuid) REFERENCES workflow_status(workflow_uuid) 
        ON UPDATE CASCADE ON DELETE CASCADE
);
CREATE TABLE "operation_outputs" (
    workflow_uuid TEXT NOT NULL,
    function_id INTEGER NOT NULL,
    function_name TEXT NOT NULL DEFAULT '',
    output TEXT,
    error TEXT,
    child_workflow_id TEXT,
    started_at_epoch_ms INTEGER,
    completed_at_epoch_ms INTEGER,
    serialization TEXT,
    application_name TEXT DEFAULT NULL,
    retention_timestamp INTEGER NOT NULL DEFAULT (strftime('%s','now') * 1000),
    PRIMARY KEY (workflow_uuid, function_id)
);
INSERT INTO "operation_outputs" VALUES('c4b5e8a5bd944d3cbe2d59bc4ef670d4',1,'run','null',NULL,NULL,1798628777403,1798628777480,'portable_json','kernelsvm',1798628777000);
INSERT INTO "operation_outputs" VALUES('d242d63170a949ff8b4785006425f8e8',1,'run','null',NULL,NULL,1798628777515,1798628777574,'portable_json','kernelsvm',1798628777000);
INSERT INTO "operation_outputs" VALUES('2595993488b14e1f8561c1f788d4c849',1,'run','null',NULL,NULL,1798628777598,1798628777634,'portable_json','kernelsvm',1798628777000);
INSERT INTO "operation_outputs" VALUES('aa0538e729974fd99f630bcbca3c3f9f',1,'run','null',NULL,NULL,1798628777659,1798628777697,'portable_json','kernelsvm',1798628777000);
INSERT INTO "operation_outputs" VALUES('48f0414325bb4410b741b8d75957ad55',1,'run','null',NULL,NULL,1798628777724,1798628777782,'portable_json','kernelsvm',1798628777000);
INSERT INTO "operation_outputs" VALUES('de7a03cd438f4c5dbe5beee560b8d69a',1,'run','null',NULL,NULL,1798628777809,1798628777919,'portable_json','kernelsvm',1798628777000);
INSERT INTO "operation_outputs" VALUES('e059e5079bb249cb9a95532096432d38',1,'run','null',NULL,NULL,1798628777944,1798628778007,'portable_json','kernelsvm',1798628778000);
INSERT INTO "operation_outputs" VALUES('b0811c8f34514d25b1faac633c709fe1',1,'run','null',NULL,NULL,1798628778030,1798628778094,'portable_json','kernelsvm',1798628778000);
INSERT INTO "operation_outputs" VALUES('d9652c37362c4e25b7cdf49977605692',1,'run','null',NULL,NULL,1798628778121,1798628778157,'portable_json','kernelsvm',1798628778000);
INSERT INTO "operation_outputs" VALUES('49501a4e15d24bba9d584b945ca78f9e',1,'run','null',NULL,NULL,1798628778756,1798628778824,'portable_json','kernelsvm',1798628778000);
INSERT INTO "operation_outputs" VALUES('93948413408b41e88fe4915b94dd6f94',1,'run','null',NULL,NULL,1798628778868,1798628778977,'portable_json','kernelsvm',1798628778000);
INSERT INTO "operation_outputs" VALUES('09beaa874f9c474da948da209170e63f',1,'run','null',NULL,NULL,1798628779059,1798628779254,'portable_json','kernelsvm',1798628779000);
INSERT INTO "operation_outputs" VALUES('beac4696c0024b098c37f2a3214dc2b6',1,'run','null',NULL,NULL,1798628779288,1798628779559,'portable_json','kernelsvm',1798628779000);
INSERT INTO "operation_outputs" VALUES('fb65fca9376b40ef9020c9375bdbea7b',1,'run','null',NULL,NULL,1798628779874,1798628779933,'portable_json','kernelsvm',1798628779000);
INSERT INTO "operation_outputs" VALUES('38faa507bce24d41a56e006733f47452',1,'run','null',NULL,NULL,1798628779957,1798628780007,'portable_json','kernelsvm',1798628780000);
INSERT INTO "operation_outputs" VALUES('7dffcb55db99499f9858f230376ff92f',1,'run','null',NULL,NULL,1798628780037,1798628780089,'portable_json','kernelsvm',1798628780000);
INSERT INTO "operation_outputs" VALUES('c0edb2ddebfc40a4a5a3dfa76939f954',1,'run','null',NULL,NULL,1798628780130,1798628780185,'portable_json','kernelsvm',1798628780000);
INSERT INTO "operation_outputs" VALUES('fa16e0b3b7b74de397494d29704bfc1a',1,'run','null',NULL,NULL,1798628780277,1798628781330,'portable_json','kernelsvm',1798628781000);
INSERT INTO "operation_outputs" VALUES('78559b46d7e3439480ba355a7681c121',1,'run','null',NULL,NULL,1798628781385,1798628781438,'portable_json','kernelsvm',1798628781000);
INSERT INTO "operation_outputs" VALUES('013be9b99ae149a88cf2d77b34163d3f',1,'run','null',NULL,NULL,1798628781518,1798628781640,'portable_json','kernelsvm',1798628781000);
INSERT INTO "operation_outputs" VALUES('2b6c694c1a634b11afbc9d9abc36bfe8',1,'run','null',NULL,NULL,1798628781766,1798628781820,'portable_json','kernelsvm',1798628781000);
INSERT INTO "operation_outputs" VALUES('73d46d6c2e544984a1899587bb9f95a2',1,'run','null',NULL,NULL,1798628781860,1798628781897,'portable_json','kernelsvm',1798628781000);
INSERT INTO "operation_outputs" VALUES('68770a895a0b4c78a751d8cfad96e8d1',1,'run','null',NULL,NULL,1798628781945,1798628782000,'portable_json','kernelsvm',1798628782000);
INSERT INTO "operation_outputs" VALUES('fbce946dfb074aaaa97b40d135399d33',1,'run','null',NULL,NULL,1798628782064,1798628782106,'portable_json','kernelsvm',1798628782000);
INSERT INTO "operation_outputs" VALUES('e317cf3e716e45ddbc0cf624280354ba',1,'run','null',NULL,NULL,1798628782162,1798628782207,'portable_json','kernelsvm',1798628782000);
INSERT INTO "operation_outputs" VALUES('195a7ec37eac4f6293c1d1f3dbc2f2f4',1,'run','null',NULL,NULL,1798628782252,1798628782290,'portable_json','kernelsvm',1798628782000);
INSERT INTO "operation_outputs" VALUES('83595cf693a14611b41c7c1a57bb7d72',1,'run','null',NULL,NULL,1798628782341,1798628782384,'portable_json','kernelsvm',1798628782000);
CREATE TABLE queues (
    queue_id TEXT PRIMARY KEY DEFAULT (hex(randomblob(16))),
    name TEXT NOT NULL UNIQUE,
    concurrency INTEGER,
    worker_concurrency INTEGER,
    rate_limit_max INTEGER,
    rate_limit_period_sec REAL,
    priority_enabled BOOLEAN NOT NULL DEFAULT FALSE,
    partition_queue BOOLEAN NOT NULL DEFAULT FALSE,
    polling_interval_sec REAL NOT NULL DEFAULT 1.0,
    created_at INTEGER NOT NULL DEFAULT (strftime('%s','now') * 1000),
    updated_at INTEGER NOT NULL DEFAULT (strftime('%s','now') * 1000)
, "application_name" TEXT DEFAULT NULL, "partition_concurrency" INTEGER DEFAULT NULL, "partition_worker_concurrency" INTEGER DEFAULT NULL, "partition_rate_limit_max" INTEGER DEFAULT NULL, "partition_rate_limit_period_sec" REAL DEFAULT NULL);
INSERT INTO "queues" VALUES('473B37A283D6C41A3130A16F2B3C42EF','fits',NULL,2,NULL,NULL,1,0,1.0,1798628776000,1798628776385,'kernelsvm',NULL,NULL,NULL,NULL);
INSERT INTO "queues" VALUES('2A27BFBF188D25BCBF8DCF9E8C37E528','quick_fits',NULL,2,NULL,NULL,1,0,1.0,1798628776000,1798628776394,'kernelsvm',NULL,NULL,NULL,NULL);
INSERT INTO "queues" VALUES('19C1C41F9C95C5E8A455CD0CB2F2793E','legs',NULL,1,NULL,NULL,1,0,1.0,1798628776000,1798628776397,'kernelsvm',NULL,NULL,NULL,NULL);
CREATE TABLE streams (
    workflow_uuid TEXT NOT NULL,
    key TEXT NOT NULL,
    value TEXT NOT NULL,
    "offset" INTEGER NOT NULL, function_id INTEGER NOT NULL DEFAULT 0, "serialization" TEXT DEFAULT NULL,
    PRIMARY KEY (workflow_uuid, key, "offset"),
    FOREIGN KEY (workflow_uuid) REFERENCES workflow_status(workflow_uuid) 
        ON UPDATE CASCADE ON DELETE CASCADE
);
CREATE TABLE workers (
	id TEXT NOT NULL, 
	seen_at DOUBLE NOT NULL, 
	PRIMARY KEY (id)
);
CREATE TABLE workflow_events (
    workflow_uuid TEXT NOT NULL,
    key TEXT NOT NULL,
    value TEXT NOT NULL, "serialization" TEXT DEFAULT NULL,
    PRIMARY KEY (workflow_uuid, key),
    FOREIGN KEY (workflow_uuid) REFERENCES workflow_status(workflow_uuid) 
        ON UPDATE CASCADE ON DELETE CASCADE
);
CREATE TABLE workflow_events_history (
    workflow_uuid TEXT NOT NULL,
    function_id INTEGER NOT NULL,
    key TEXT NOT NULL,
    value TEXT NOT NULL, "serialization" TEXT DEFAULT NULL,
    PRIMARY KEY (workflow_uuid, function_id, key),
    FOREIGN KEY (workflow_uuid) REFERENCES workflow_status(workflow_uuid)
        ON UPDATE CASCADE ON DELETE CASCADE
);
CREATE TABLE workflow_input (
    workflow_uuid TEXT NOT NULL PRIMARY KEY,
    inputs TEXT,
    retention_timestamp INTEGER NOT NULL DEFAULT (strftime('%s','now') * 1000)
);
INSERT INTO "workflow_input" VALUES('c4b5e8a5bd944d3cbe2d59bc4ef670d4','{"namedArgs":{},"positionalArgs":["c4b5e8a5bd944d3cbe2d59bc4ef670d4"]}',1798628772000);
INSERT INTO "workflow_input" VALUES('d242d63170a949ff8b4785006425f8e8','{"namedArgs":{},"positionalArgs":["d242d63170a949ff8b4785006425f8e8"]}',1798628777000);
INSERT INTO "workflow_input" VALUES('2595993488b14e1f8561c1f788d4c849','{"namedArgs":{},"positionalArgs":["2595993488b14e1f8561c1f788d4c849"]}',1798628777000);
INSERT INTO "workflow_input" VALUES('aa0538e729974fd99f630bcbca3c3f9f','{"namedArgs":{},"positionalArgs":["aa0538e729974fd99f630bcbca3c3f9f"]}',1798628777000);
INSERT INTO "workflow_input" VALUES('48f0414325bb4410b741b8d75957ad55','{"namedArgs":{},"positionalArgs":["48f0414325bb4410b741b8d75957ad55"]}',1798628777000);
INSERT INTO "workflow_input" VALUES('de7a03cd438f4c5dbe5beee560b8d69a','{"namedArgs":{},"positionalArgs":["de7a03cd438f4c5dbe5beee560b8d69a"]}',1798628777000);
INSERT INTO "workflow_input" VALUES('e059e5079bb249cb9a95532096432d38','{"namedArgs":{},"positionalArgs":["e059e5079bb249cb9a95532096432d38"]}',1798628777000);
INSERT INTO "workflow_input" VALUES('b0811c8f34514d25b1faac633c709fe1','{"namedArgs":{},"positionalArgs":["b0811c8f34514d25b1faac633c709fe1"]}',1798628778000);
INSERT INTO "workflow_input" VALUES('d9652c37362c4e25b7cdf49977605692','{"namedArgs":{},"positionalArgs":["d9652c37362c4e25b7cdf49977605692"]}',1798628778000);
INSERT INTO "workflow_input" VALUES('49501a4e15d24bba9d584b945ca78f9e','{"namedArgs":{},"positionalArgs":["49501a4e15d24bba9d584b945ca78f9e"]}',1798628778000);
INSERT INTO "workflow_input" VALUES('93948413408b41e88fe4915b94dd6f94','{"namedArgs":{},"positionalArgs":["93948413408b41e88fe4915b94dd6f94"]}',1798628778000);
INSERT INTO "workflow_input" VALUES('09beaa874f9c474da948da209170e63f','{"namedArgs":{},"positionalArgs":["09beaa874f9c474da948da209170e63f"]}',1798628779000);
INSERT INTO "workflow_input" VALUES('beac4696c0024b098c37f2a3214dc2b6','{"namedArgs":{},"positionalArgs":["beac4696c0024b098c37f2a3214dc2b6"]}',1798628779000);
INSERT INTO "workflow_input" VALUES('fb65fca9376b40ef9020c9375bdbea7b','{"namedArgs":{},"positionalArgs":["fb65fca9376b40ef9020c9375bdbea7b"]}',1798628779000);
INSERT INTO "workflow_input" VALUES('38faa507bce24d41a56e006733f47452','{"namedArgs":{},"positionalArgs":["38faa507bce24d41a56e006733f47452"]}',1798628779000);
INSERT INTO "workflow_input" VALUES('7dffcb55db99499f9858f230376ff92f','{"namedArgs":{},"positionalArgs":["7dffcb55db99499f9858f230376ff92f"]}',1798628780000);
INSERT INTO "workflow_input" VALUES('c0edb2ddebfc40a4a5a3dfa76939f954','{"namedArgs":{},"positionalArgs":["c0edb2ddebfc40a4a5a3dfa76939f954"]}',1798628780000);
INSERT INTO "workflow_input" VALUES('fa16e0b3b7b74de397494d29704bfc1a','{"namedArgs":{},"positionalArgs":["fa16e0b3b7b74de397494d29704bfc1a"]}',1798628780000);
INSERT INTO "workflow_input" VALUES('78559b46d7e3439480ba355a7681c121','{"namedArgs":{},"positionalArgs":["78559b46d7e3439480ba355a7681c121"]}',1798628781000);
INSERT INTO "workflow_input" VALUES('013be9b99ae149a88cf2d77b34163d3f','{"namedArgs":{},"positionalArgs":["013be9b99ae149a88cf2d77b34163d3f"]}',1798628781000);
INSERT INTO "workflow_input" VALUES('2b6c694c1a634b11afbc9d9abc36bfe8','{"namedArgs":{},"positionalArgs":["2b6c694c1a634b11afbc9d9abc36bfe8"]}',1798628781000);
INSERT INTO "workflow_input" VALUES('73d46d6c2e544984a1899587bb9f95a2','{"namedArgs":{},"positionalArgs":["73d46d6c2e544984a1899587bb9f95a2"]}',1798628781000);
INSERT INTO "workflow_input" VALUES('68770a895a0b4c78a751d8cfad96e8d1','{"namedArgs":{},"positionalArgs":["68770a895a0b4c78a751d8cfad96e8d1"]}',1798628781000);
INSERT INTO "workflow_input" VALUES('fbce946dfb074aaaa97b40d135399d33','{"namedArgs":{},"positionalArgs":["fbce946dfb074aaaa97b40d135399d33"]}',1798628782000);
INSERT INTO "workflow_input" VALUES('e317cf3e716e45ddbc0cf624280354ba','{"namedArgs":{},"positionalArgs":["e317cf3e716e45ddbc0cf624280354ba"]}',1798628782000);
INSERT INTO "workflow_input" VALUES('195a7ec37eac4f6293c1d1f3dbc2f2f4','{"namedArgs":{},"positionalArgs":["195a7ec37eac4f6293c1d1f3dbc2f2f4"]}',1798628782000);
INSERT INTO "workflow_input" VALUES('83595cf693a14611b41c7c1a57bb7d72','{"namedArgs":{},"positionalArgs":["83595cf693a14611b41c7c1a57bb7d72"]}',1798628782000);
INSERT INTO "workflow_input" VALUES('2bf1c7faff984931a9a47ccf6040b4f7','{"namedArgs":{},"positionalArgs":["2bf1c7faff984931a9a47ccf6040b4f7"]}',1798628786000);
INSERT INTO "workflow_input" VALUES('d1073884f8984369bfceeddf493b9df9','{"namedArgs":{},"positionalArgs":["d1073884f8984369bfceeddf493b9df9"]}',1798628786000);
INSERT INTO "workflow_input" VALUES('be1a94de6bfc44d8970251bf63d51a7d','{"namedArgs":{},"positionalArgs":["be1a94de6bfc44d8970251bf63d51a7d"]}',1798628786000);
CREATE TABLE workflow_output (
    workflow_uuid TEXT NOT NULL PRIMARY KEY,
    output TEXT,
    error TEXT,
    retention_timestamp INTEGER NOT NULL DEFAULT (strftime('%s','now') * 1000)
);
INSERT INTO "workflow_output" VALUES('c4b5e8a5bd944d3cbe2d59bc4ef670d4','null',NULL,1798628777000);
INSERT INTO "workflow_output" VALUES('d242d63170a949ff8b4785006425f8e8','null',NULL,1798628777000);
INSERT INTO "workflow_output" VALUES('2595993488b14e1f8561c1f788d4c849','null',NULL,1798628777000);
INSERT INTO "workflow_output" VALUES('aa0538e729974fd99f630bcbca3c3f9f','null',NULL,1798628777000);
INSERT INTO "workflow_output" VALUES('48f0414325bb4410b741b8d75957ad55','null',NULL,1798628777000);
INSERT INTO "workflow_output" VALUES('de7a03cd438f4c5dbe5beee560b8d69a','null',NULL,1798628777000);
INSERT INTO "workflow_output" VALUES('e059e5079bb249cb9a95532096432d38','null',NULL,1798628778000);
INSERT INTO "workflow_output" VALUES('b0811c8f34514d25b1faac633c709fe1','null',NULL,1798628778000);
INSERT INTO "workflow_output" VALUES('d9652c37362c4e25b7cdf49977605692','null',NULL,1798628778000);
INSERT INTO "workflow_output" VALUES('49501a4e15d24bba9d584b945ca78f9e','null',NULL,1798628778000);
INSERT INTO "workflow_output" VALUES('93948413408b41e88fe4915b94dd6f94','null',NULL,1798628778000);
INSERT INTO "workflow_output" VALUES('09beaa874f9c474da948da209170e63f','null',NULL,1798628779000);
INSERT INTO "workflow_output" VALUES('beac4696c0024b098c37f2a3214dc2b6','null',NULL,1798628779000);
INSERT INTO "workflow_output" VALUES('fb65fca9376b40ef9020c9375bdbea7b','null',NULL,1798628779000);
INSERT INTO "workflow_output" VALUES('38faa507bce24d41a56e006733f47452','null',NULL,1798628780000);
INSERT INTO "workflow_output" VALUES('7dffcb55db99499f9858f230376ff92f','null',NULL,1798628780000);
INSERT INTO "workflow_output" VALUES('c0edb2ddebfc40a4a5a3dfa76939f954','null',NULL,1798628780000);
INSERT INTO "workflow_output" VALUES('fa16e0b3b7b74de397494d29704bfc1a','null',NULL,1798628781000);
INSERT INTO "workflow_output" VALUES('78559b46d7e3439480ba355a7681c121','null',NULL,1798628781000);
INSERT INTO "workflow_output" VALUES('013be9b99ae149a88cf2d77b34163d3f','null',NULL,1798628781000);
INSERT INTO "workflow_output" VALUES('2b6c694c1a634b11afbc9d9abc36bfe8','null',NULL,1798628781000);
INSERT INTO "workflow_output" VALUES('73d46d6c2e544984a1899587bb9f95a2','null',NULL,1798628781000);
INSERT INTO "workflow_output" VALUES('68770a895a0b4c78a751d8cfad96e8d1','null',NULL,1798628782000);
INSERT INTO "workflow_output" VALUES('fbce946dfb074aaaa97b40d135399d33','null',NULL,1798628782000);
INSERT INTO "workflow_output" VALUES('e317cf3e716e45ddbc0cf624280354ba','null',NULL,1798628782000);
INSERT INTO "workflow_output" VALUES('195a7ec37eac4f6293c1d1f3dbc2f2f4','null',NULL,1798628782000);
INSERT INTO "workflow_output" VALUES('83595cf693a14611b41c7c1a57bb7d72','null',NULL,1798628782000);
CREATE TABLE workflow_schedules (
    schedule_id TEXT PRIMARY KEY,
    schedule_name TEXT NOT NULL UNIQUE,
    workflow_name TEXT NOT NULL,
    workflow_class_name TEXT,
    schedule TEXT NOT NULL,
    status TEXT NOT NULL DEFAULT 'ACTIVE',
    context TEXT NOT NULL
, "last_fired_at" TEXT DEFAULT NULL, "automatic_backfill" BOOLEAN NOT NULL DEFAULT FALSE, "cron_timezone" TEXT DEFAULT NULL, "queue_name" TEXT DEFAULT NULL, "application_name" TEXT DEFAULT NULL, "object_name" TEXT DEFAULT NULL, "object_id" TEXT DEFAULT NULL, "queue_partition_key" TEXT DEFAULT NULL);
CREATE TABLE workflow_status (
    workflow_uuid TEXT PRIMARY KEY,
    status TEXT,
    name TEXT,
    authenticated_user TEXT,
    assumed_role TEXT,
    authenticated_roles TEXT,
    request TEXT,
    output TEXT,
    error TEXT,
    executor_id TEXT,
    created_at INTEGER NOT NULL DEFAULT (strftime('%s','now') * 1000),
    updated_at INTEGER NOT NULL DEFAULT (strftime('%s','now') * 1000),
    application_version TEXT,
    application_id TEXT,
    class_name TEXT DEFAULT NULL,
    config_name TEXT DEFAULT NULL,
    recovery_attempts INTEGER DEFAULT 0,
    queue_name TEXT,
    workflow_timeout_ms INTEGER,
    workflow_deadline_epoch_ms INTEGER,
    inputs TEXT,
    started_at_epoch_ms INTEGER,
    deduplication_id TEXT,
    priority INTEGER NOT NULL DEFAULT 0
, queue_partition_key TEXT, forked_from TEXT, "owner_xid" TEXT DEFAULT NULL, "parent_workflow_id" TEXT DEFAULT NULL, "serialization" TEXT DEFAULT NULL, "delay_until_epoch_ms" BIGINT DEFAULT NULL, "was_forked_from" BOOLEAN NOT NULL DEFAULT FALSE, "rate_limited" BOOLEAN NOT NULL DEFAULT FALSE, "completed_at" BIGINT, "attributes" TEXT, "schedule_name" TEXT, "debounce_deadline_epoch_ms" BIGINT DEFAULT NULL, "is_debounced" BOOLEAN NOT NULL DEFAULT FALSE, "application_name" TEXT DEFAULT NULL, "creator_xid" TEXT DEFAULT NULL, "suspend_key" TEXT DEFAULT NULL, "archive_pending" BOOLEAN DEFAULT NULL, "result_waiter_ids" TEXT DEFAULT NULL, "object_name" TEXT DEFAULT NULL, "object_id" TEXT DEFAULT NULL);
INSERT INTO "workflow_status" VALUES('c4b5e8a5bd944d3cbe2d59bc4ef670d4','SUCCESS','train',NULL,NULL,NULL,NULL,NULL,NULL,'044ff7d7319243b191658bfeaef5f996',1798628772000,1798628777000,'1',NULL,NULL,NULL,1,'quick_fits',NULL,NULL,NULL,1798628777000,NULL,0,NULL,NULL,NULL,NULL,'portable_json',NULL,0,0,1798628777000,'null',NULL,NULL,0,'kernelsvm','a9073589-c909-4561-95c2-fc6bb486fae5',NULL,NULL,NULL,NULL,NULL);
INSERT INTO "workflow_status" VALUES('d242d63170a949ff8b4785006425f8e8','SUCCESS','train',NULL,NULL,NULL,NULL,NULL,NULL,'044ff7d7319243b191658bfeaef5f996',1798628777000,1798628777000,'1',NULL,NULL,NULL,1,'quick_fits',NULL,NULL,NULL,1798628777000,NULL,0,NULL,NULL,NULL,NULL,'portable_json',NULL,0,0,1798628777000,'null',NULL,NULL,0,'kernelsvm','5a8ad57b-1765-407a-91e3-e43e066d590d',NULL,NULL,NULL,NULL,NULL);
INSERT INTO "workflow_status" VALUES('2595993488b14e1f8561c1f788d4c849','SUCCESS','train',NULL,NULL,NULL,NULL,NULL,NULL,'044ff7d7319243b191658bfeaef5f996',1798628777000,1798628777000,'1',NULL,NULL,NULL,1,'quick_fits',NULL,NULL,NULL,1798628777000,NULL,0,NULL,NULL,NULL,NULL,'portable_json',NULL,0,0,1798628777000,'null',NULL,NULL,0,'kernelsvm','8f324fcc-1c64-42af-b0f3-caa002d5e635',NULL,NULL,NULL,NULL,NULL);
INSERT INTO "workflow_status" VALUES('aa0538e729974fd99f630bcbca3c3f9f','SUCCESS','train',NULL,NULL,NULL,NULL,NULL,NULL,'044ff7d7319243b191658bfeaef5f996',1798628777000,1798628777000,'1',NULL,NULL,NULL,1,'quick_fits',NULL,NULL,NULL,1798628777000,NULL,0,NULL,NULL,NULL,NULL,'portable_json',NULL,0,0,1798628777000,'null',NULL,NULL,0,'kernelsvm','b8859934-171b-4f23-8daa-b23773d4ab17',NULL,NULL,NULL,NULL,NULL);
INSERT INTO "workflow_status" VALUES('48f0414325bb4410b741b8d75957ad55','SUCCESS','train',NULL,NULL,NULL,NULL,NULL,NULL,'044ff7d7319243b191658bfeaef5f996',1798628777000,1798628777000,'1',NULL,NULL,NULL,1,'quick_fits',NULL,NULL,NULL,1798628777000,NULL,0,NULL,NULL,NULL,NULL,'portable_json',NULL,0,0,1798628777000,'null',NULL,NULL,0,'kernelsvm','ceb13f98-0eaf-40ae-a034-88b9f2074c4e',NULL,NULL,NULL,NULL,NULL);
INSERT INTO "workflow_status" VALUES('de7a03cd438f4c5dbe5beee560b8d69a','SUCCESS','train',NULL,NULL,NULL,NULL,NULL,NULL,'044ff7d7319243b191658bfeaef5f996',1798628777000,1798628777000,'1',NULL,NULL,NULL,1,'quick_fits',NULL,NULL,NULL,1798628777000,NULL,0,NULL,NULL,NULL,NULL,'portable_json',NULL,0,0,1798628777000,'null',NULL,NULL,0,'kernelsvm','5c7d6693-175a-491a-8986-d1a75fc17678',NULL,NULL,NULL,NULL,NULL);
INSERT INTO "workflow_status" VALUES('e059e5079bb249cb9a95532096432d38','SUCCESS','train',NULL,NULL,NULL,NULL,NULL,NULL,'044ff7d7319243b191658bfeaef5f996',1798628777000,1798628778000,'1',NULL,NULL,NULL,1,'quick_fits',NULL,NULL,NULL,1798628777000,NULL,0,NULL,NULL,NULL,NULL,'portable_json',NULL,0,0,1798628778000,'null',NULL,NULL,0,'kernelsvm','f4b94caa-f0ee-4273-a7e2-443b5c2506b2',NULL,NULL,NULL,NULL,NULL);
INSERT INTO "workflow_status" VALUES('b0811c8f34514d25b1faac633c709fe1','SUCCESS','train',NULL,NULL,NULL,NULL,NULL,NULL,'044ff7d7319243b191658bfeaef5f996',1798628778000,1798628778000,'1',NULL,NULL,NULL,1,'quick_fits',NULL,NULL,NULL,1798628778000,NULL,0,NULL,NULL,NULL,NULL,'portable_json',NULL,0,0,1798628778000,'null',NULL,NULL,0,'kernelsvm','75edfdbd-3e95-488a-baaa-3babcd400b12',NULL,NULL,NULL,NULL,NULL);
INSERT INTO "workflow_status" VALUES('d9652c37362c4e25b7cdf49977605692','SUCCESS','train',NULL,NULL,NULL,NULL,NULL,NULL,'044ff7d7319243b191658bfeaef5f996',1798628778000,1798628778000,'1',NULL,NULL,NULL,1,'quick_fits',NULL,NULL,NULL,1798628778000,NULL,0,NULL,NULL,NULL,NULL,'portable_json',NULL,0,0,1798628778000,'null',NULL,NULL,0,'kernelsvm','8865b72a-254b-4f5e-904a-917eabe1058b',NULL,NULL,NULL,NULL,NULL);
INSERT INTO "workflow_status" VALUES('49501a4e15d24bba9d584b945ca78f9e','SUCCESS','train',NULL,NULL,NULL,NULL,NULL,NULL,'044ff7d7319243b191658bfeaef5f996',1798628778000,1798628778000,'1',NULL,NULL,NULL,1,'quick_fits',NULL,NULL,NULL,1798628778000,NULL,0,NULL,NULL,NULL,NULL,'portable_json',NULL,0,0,1798628778000,'null',NULL,NULL,0,'kernelsvm','61cf85bb-9569-47dd-a2d8-4f31469a1b60',NULL,NULL,NULL,NULL,NULL);
INSERT INTO "workflow_status" VALUES('93948413408b41e88fe4915b94dd6f94','SUCCESS','train',NULL,NULL,NULL,NULL,NULL,NULL,'044ff7d7319243b191658bfeaef5f996',1798628778000,1798628778000,'1',NULL,NULL,NULL,1,'quick_fits',NULL,NULL,NULL,1798628778000,NULL,0,NULL,NULL,NULL,NULL,'portable_json',NULL,0,0,1798628778000,'null',NULL,NULL,0,'kernelsvm','be08e1ae-c73b-48cc-9fc1-5c7a668bb983',NULL,NULL,NULL,NULL,NULL);
INSERT INTO "workflow_status" VALUES('09beaa874f9c474da948da209170e63f','SUCCESS','train',NULL,NULL,NULL,NULL,NULL,NULL,'044ff7d7319243b191658bfeaef5f996',1798628779000,1798628779000,'1',NULL,NULL,NULL,1,'quick_fits',NULL,NULL,NULL,1798628779000,NULL,0,NULL,NULL,NULL,NULL,'portable_json',NULL,0,0,1798628779000,'null',NULL,NULL,0,'kernelsvm','d228ce5b-cc4f-486b-8f2b-0be1f7c022d8',NULL,NULL,NULL,NULL,NULL);
INSERT INTO "workflow_status" VALUES('beac4696c0024b098c37f2a3214dc2b6','SUCCESS','train',NULL,NULL,NULL,NULL,NULL,NULL,'044ff7d7319243b191658bfeaef5f996',1798628779000,1798628779000,'1',NULL,NULL,NULL,1,'quick_fits',NULL,NULL,NULL,1798628779000,NULL,0,NULL,NULL,NULL,NULL,'portable_json',NULL,0,0,1798628779000,'null',NULL,NULL,0,'kernelsvm','de539c49-a57f-4386-9a54-79dba7b99853',NULL,NULL,NULL,NULL,NULL);
INSERT INTO "workflow_status" VALUES('fb65fca9376b40ef9020c9375bdbea7b','SUCCESS','train',NULL,NULL,NULL,NULL,NULL,NULL,'044ff7d7319243b191658bfeaef5f996',1798628779000,1798628779000,'1',NULL,NULL,NULL,1,'quick_fits',NULL,NULL,NULL,1798628779000,NULL,0,NULL,NULL,NULL,NULL,'portable_json',NULL,0,0,1798628779000,'null',NULL,NULL,0,'kernelsvm','04239279-fe03-4064-b419-6dccd639b747',NULL,NULL,NULL,NULL,NULL);
INSERT INTO "workflow_status" VALUES('38faa507bce24d41a56e006733f47452','SUCCESS','train',NULL,NULL,NULL,NULL,NULL,NULL,'044ff7d7319243b191658bfeaef5f996',1798628779000,1798628780000,'1',NULL,NULL,NULL,1,'quick_fits',NULL,NULL,NULL,1798628779000,NULL,0,NULL,NULL,NULL,NULL,'portable_json',NULL,0,0,1798628780000,'null',NULL,NULL,0,'kernelsvm','4e2f4ddb-7885-4f4f-9823-3ef08e642043',NULL,NULL,NULL,NULL,NULL);
INSERT INTO "workflow_status" VALUES('7dffcb55db99499f9858f230376ff92f','SUCCESS','train',NULL,NULL,NULL,NULL,NULL,NULL,'044ff7d7319243b191658bfeaef5f996',1798628780000,1798628780000,'1',NULL,NULL,NULL,1,'quick_fits',NULL,NULL,NULL,1798628780000,NULL,0,NULL,NULL,NULL,NULL,'portable_json',NULL,0,0,1798628780000,'null',NULL,NULL,0,'kernelsvm','a74ebbce-75de-4c8e-a345-fe1db6058c71',NULL,NULL,NULL,NULL,NULL);
INSERT INTO "workflow_status" VALUES('c0edb2ddebfc40a4a5a3dfa76939f954','SUCCESS','train',NULL,NULL,NULL,NULL,NULL,NULL,'044ff7d7319243b191658bfeaef5f996',1798628780000,1798628780000,'1',NULL,NULL,NULL,1,'quick_fits',NULL,NULL,NULL,1798628780000,NULL,0,NULL,NULL,NULL,NULL,'portable_json',NULL,0,0,1798628780000,'null',NULL,NULL,0,'kernelsvm','d7ebc003-6e46-4c49-8d27-9ecf9e586d4a',NULL,NULL,NULL,NULL,NULL);
INSERT INTO "workflow_status" VALUES('fa16e0b3b7b74de397494d29704bfc1a','SUCCESS','train',NULL,NULL,NULL,NULL,NULL,NULL,'044ff7d7319243b191658bfeaef5f996',1798628780000,1798628781000,'1',NULL,NULL,NULL,1,'fits',NULL,NULL,NULL,1798628780000,NULL,0,NULL,NULL,NULL,NULL,'portable_json',NULL,0,0,1798628781000,'null',NULL,NULL,0,'kernelsvm','e7d97d91-7f42-4b49-ad0b-abbf48c49c2a',NULL,NULL,NULL,NULL,NULL);
INSERT INTO "workflow_status" VALUES('78559b46d7e3439480ba355a7681c121','SUCCESS','train',NULL,NULL,NULL,NULL,NULL,NULL,'044ff7d7319243b191658bfeaef5f996',1798628781000,1798628781000,'1',NULL,NULL,NULL,1,'quick_fits',NULL,NULL,NULL,1798628781000,NULL,0,NULL,NULL,NULL,NULL,'portable_json',NULL,0,0,1798628781000,'null',NULL,NULL,0,'kernelsvm','444a89d4-ddb4-426e-9ca3-405e383e0f57',NULL,NULL,NULL,NULL,NULL);
INSERT INTO "workflow_status" VALUES('013be9b99ae149a88cf2d77b34163d3f','SUCCESS','train',NULL,NULL,NULL,NULL,NULL,NULL,'044ff7d7319243b191658bfeaef5f996',1798628781000,1798628781000,'1',NULL,NULL,NULL,1,'quick_fits',NULL,NULL,NULL,1798628781000,NULL,0,NULL,NULL,NULL,NULL,'portable_json',NULL,0,0,1798628781000,'null',NULL,NULL,0,'kernelsvm','2565c503-5363-4a47-9dfc-66283e2d10e7',NULL,NULL,NULL,NULL,NULL);
INSERT INTO "workflow_status" VALUES('2b6c694c1a634b11afbc9d9abc36bfe8','SUCCESS','train',NULL,NULL,NULL,NULL,NULL,NULL,'044ff7d7319243b191658bfeaef5f996',1798628781000,1798628781000,'1',NULL,NULL,NULL,1,'quick_fits',NULL,NULL,NULL,1798628781000,NULL,0,NULL,NULL,NULL,NULL,'portable_json',NULL,0,0,1798628781000,'null',NULL,NULL,0,'kernelsvm','4a7095cf-12df-4896-a6dd-1d0157aca199',NULL,NULL,NULL,NULL,NULL);
INSERT INTO "workflow_status" VALUES('73d46d6c2e544984a1899587bb9f95a2','SUCCESS','train',NULL,NULL,NULL,NULL,NULL,NULL,'044ff7d7319243b191658bfeaef5f996',1798628781000,1798628781000,'1',NULL,NULL,NULL,1,'quick_fits',NULL,NULL,NULL,1798628781000,NULL,0,NULL,NULL,NULL,NULL,'portable_json',NULL,0,0,1798628781000,'null',NULL,NULL,0,'kernelsvm','335748e4-a2cf-423c-aa84-09344de1115a',NULL,NULL,NULL,NULL,NULL);
INSERT INTO "workflow_status" VALUES('68770a895a0b4c78a751d8cfad96e8d1','SUCCESS','train',NULL,NULL,NULL,NULL,NULL,NULL,'044ff7d7319243b191658bfeaef5f996',1798628781000,1798628782000,'1',NULL,NULL,NULL,1,'quick_fits',NULL,NULL,NULL,1798628781000,NULL,0,NULL,NULL,NULL,NULL,'portable_json',NULL,0,0,1798628782000,'null',NULL,NULL,0,'kernelsvm','da1b0124-a275-44bc-a180-73201f26fd22',NULL,NULL,NULL,NULL,NULL);
INSERT INTO "workflow_status" VALUES('fbce946dfb074aaaa97b40d135399d33','SUCCESS','train',NULL,NULL,NULL,NULL,NULL,NULL,'044ff7d7319243b191658bfeaef5f996',1798628782000,1798628782000,'1',NULL,NULL,NULL,1,'quick_fits',NULL,NULL,NULL,1798628782000,NULL,0,NULL,NULL,NULL,NULL,'portable_json',NULL,0,0,1798628782000,'null',NULL,NULL,0,'kernelsvm','3dd7f737-3988-4fec-b80f-9b4a286fce0b',NULL,NULL,NULL,NULL,NULL);
INSERT INTO "workflow_status" VALUES('e317cf3e716e45ddbc0cf624280354ba','SUCCESS','train',NULL,NULL,NULL,NULL,NULL,NULL,'044ff7d7319243b191658bfeaef5f996',1798628782000,1798628782000,'1',NULL,NULL,NULL,1,'quick_fits',NULL,NULL,NULL,1798628782000,NULL,0,NULL,NULL,NULL,NULL,'portable_json',NULL,0,0,1798628782000,'null',NULL,NULL,0,'kernelsvm','4bd55f9e-1f8b-47b6-a3e8-d80705c06564',NULL,NULL,NULL,NULL,NULL);
INSERT INTO "workflow_status" VALUES('195a7ec37eac4f6293c1d1f3dbc2f2f4','SUCCESS','train',NULL,NULL,NULL,NULL,NULL,NULL,'044ff7d7319243b191658bfeaef5f996',1798628782000,1798628782000,'1',NULL,NULL,NULL,1,'quick_fits',NULL,NULL,NULL,1798628782000,NULL,0,NULL,NULL,NULL,NULL,'portable_json',NULL,0,0,1798628782000,'null',NULL,NULL,0,'kernelsvm','55281342-99c4-4b71-a1d8-a34d4c61e872',NULL,NULL,NULL,NULL,NULL);
INSERT INTO "workflow_status" VALUES('83595cf693a14611b41c7c1a57bb7d72','SUCCESS','train',NULL,NULL,NULL,NULL,NULL,NULL,'044ff7d7319243b191658bfeaef5f996',1798628782000,1798628782000,'1',NULL,NULL,NULL,1,'quick_fits',NULL,NULL,NULL,1798628782000,NULL,0,NULL,NULL,NULL,NULL,'portable_json',NULL,0,0,1798628782000,'null',NULL,NULL,0,'kernelsvm','18010abc-fe44-44c0-857f-8cdf7d398ede',NULL,NULL,NULL,NULL,NULL);
INSERT INTO "workflow_status" VALUES('2bf1c7faff984931a9a47ccf6040b4f7','CANCELLED','train',NULL,NULL,NULL,NULL,NULL,NULL,NULL,1798628786000,1798628786000,'1',NULL,NULL,NULL,0,'quick_fits',NULL,NULL,NULL,NULL,NULL,0,NULL,NULL,NULL,NULL,'portable_json',NULL,0,0,1798628786000,'null',NULL,NULL,0,'kernelsvm','b63c3b5f-657b-4fa8-917d-074e69b062ac',NULL,NULL,NULL,NULL,NULL);
INSERT INTO "workflow_status" VALUES('d1073884f8984369bfceeddf493b9df9','ENQUEUED','train',NULL,NULL,NULL,NULL,NULL,NULL,NULL,1798628786000,1798628786000,'1',NULL,NULL,NULL,0,'quick_fits',NULL,NULL,NULL,NULL,NULL,0,NULL,NULL,NULL,NULL,'portable_json',NULL,0,0,NULL,'null',NULL,NULL,0,'kernelsvm','dee470ba-e7fa-40b3-94bd-c5d8f23fefc7',NULL,NULL,NULL,NULL,NULL);
INSERT INTO "workflow_status" VALUES('be1a94de6bfc44d8970251bf63d51a7d','ENQUEUED','train',NULL,NULL,NULL,NULL,NULL,NULL,NULL,1798628786000,1798628786000,'1',NULL,NULL,NULL,0,'quick_fits',NULL,NULL,NULL,NULL,NULL,0,NULL,NULL,NULL,NULL,'portable_json',NULL,0,0,NULL,'null',NULL,NULL,0,'kernelsvm','88e43c2c-988a-4895-85c1-e87bb44e6a31',NULL,NULL,NULL,NULL,NULL);
CREATE INDEX ix_jobs_state ON jobs (state);
CREATE UNIQUE INDEX ix_jobs_idempotency_key ON jobs (idempotency_key);
CREATE INDEX ix_jobs_created_at ON jobs (created_at);
CREATE INDEX ix_collection_files_role ON collection_files (collection, role);
CREATE INDEX workflow_status_created_at_index ON workflow_status (created_at);
CREATE INDEX idx_workflow_topic ON notifications (destination_uuid, topic);
CREATE INDEX "idx_workflow_status_delayed" ON "workflow_status" ("delay_until_epoch_ms") WHERE status = 'DELAYED';
CREATE INDEX "idx_workflow_status_forked_from" ON "workflow_status" ("forked_from") WHERE "forked_from" IS NOT NULL;
CREATE INDEX "idx_workflow_status_parent_workflow_id" ON "workflow_status" ("parent_workflow_id") WHERE "parent_workflow_id" IS NOT NULL;
CREATE UNIQUE INDEX "uq_workflow_status_dedup_id" ON "workflow_status" ("queue_name", "deduplication_id") WHERE "deduplication_id" IS NOT NULL;
CREATE INDEX "idx_workflow_status_pending" ON "workflow_status" ("created_at") WHERE "status" = 'PENDING';
CREATE INDEX "idx_workflow_status_failed" ON "workflow_status" ("status", "created_at") WHERE "status" IN ('ERROR', 'CANCELLED', 'MAX_RECOVERY_ATTEMPTS_EXCEEDED');
CREATE INDEX "idx_workflow_status_rate_limited" ON "workflow_status" ("queue_name", "started_at_epoch_ms") WHERE "rate_limited" = TRUE;
CREATE INDEX "idx_workflow_status_completed_at" ON "workflow_status" ("completed_at") WHERE "completed_at" IS NOT NULL;
CREATE INDEX "idx_workflow_status_started_at" ON "workflow_status" ("started_at_epoch_ms") WHERE "started_at_epoch_ms" IS NOT NULL;
CREATE INDEX "idx_workflow_status_schedule_name" ON "workflow_status" ("schedule_name") WHERE "schedule_name" IS NOT NULL;
CREATE UNIQUE INDEX "uq_application_versions_owner_version"
    ON application_versions ("application_name", "version_name")
    WHERE "application_name" IS NOT NULL;
CREATE UNIQUE INDEX "uq_application_versions_unclaimed_version"
    ON application_versions ("version_name")
    WHERE "application_name" IS NULL;
CREATE INDEX idx_workflow_input_retention
    ON workflow_input (retention_timestamp);
CREATE INDEX idx_workflow_output_retention
    ON workflow_output (retention_timestamp);
CREATE INDEX idx_operation_outputs_retention
    ON operation_outputs (retention_timestamp);
CREATE INDEX "idx_workflow_status_in_flight_v2" ON "workflow_status" ("queue_name", "status", "priority", "created_at", "application_name") WHERE "status" IN ('ENQUEUED', 'PENDING');
CREATE INDEX "idx_workflow_status_partition_dequeue_v3" ON "workflow_status" ("queue_name", "status", "queue_partition_key", "priority", "created_at", "workflow_uuid", "application_name") WHERE "status" IN ('ENQUEUED', 'PENDING') AND "queue_partition_key" IS NOT NULL;
CREATE INDEX "idx_operation_outputs_completed_at_function_name_v2" ON "operation_outputs" ("completed_at_epoch_ms", "function_name", "application_name");
CREATE INDEX "idx_application_versions_timestamp" ON "application_versions" ("version_timestamp" DESC);
CREATE INDEX "idx_application_versions_owner_timestamp" ON "application_versions" ("application_name", "version_timestamp" DESC);
CREATE INDEX "idx_workflow_status_suspended" ON "workflow_status" ("delay_until_epoch_ms") WHERE "status" = 'SUSPENDED';
CREATE INDEX "idx_workflow_status_deadline_v2" ON "workflow_status" ("workflow_deadline_epoch_ms") WHERE "status" IN ('ENQUEUED', 'PENDING', 'DELAYED', 'SUSPENDED') AND "workflow_deadline_epoch_ms" IS NOT NULL;
CREATE INDEX "idx_external_objects_store_created_at" ON "external_objects" ("store_id", "created_at");
CREATE INDEX "idx_workflow_status_archive_pending" ON "workflow_status" ("application_name", "completed_at", "workflow_uuid") WHERE "archive_pending" IS TRUE;
CREATE INDEX "idx_workflow_status_object" ON "workflow_status" ("object_name", "created_at", "application_name") WHERE "object_name" IS NOT NULL;
CREATE INDEX "idx_workflow_status_object_id" ON "workflow_status" ("object_id", "created_at", "application_name") WHERE "object_id" IS NOT NULL;
COMMIT;
