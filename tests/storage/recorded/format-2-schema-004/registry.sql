BEGIN TRANSACTION;
CREATE TABLE application_versions (
    version_id TEXT NOT NULL PRIMARY KEY,
    version_name TEXT NOT NULL UNIQUE,
    version_timestamp INTEGER NOT NULL DEFAULT (strftime('%s','now') * 1000),
    created_at INTEGER NOT NULL DEFAULT (strftime('%s','now') * 1000)
, "application_name" TEXT DEFAULT NULL);
INSERT INTO "application_versions" VALUES('11fa3f57-111f-4116-bcad-6f083d9dc19a','1',1798626289000,1798626289000,'kernelsvm');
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
INSERT INTO "collection_files" VALUES('collections/mixed-bc702595eb964128ab00277ad657d1ae.joblib','mixed','definition','065940c337424b52394c45c83600199cc03e0b2c12133e945288464b7ef69b84',1729,NULL,NULL,NULL,NULL,NULL,NULL);
INSERT INTO "collection_files" VALUES('collections/mixed-9d67db74816844e0b30748fb8c90b08d.joblib','mixed','segment','28d060365a8afd07887019482d210581a6a4e4209f611fc316d4e4a40b1a9a2d',4595,0,6,4,X'7801BB020000D500D5',NULL,'2026-12-30T10:24:54.497Z');
INSERT INTO "collection_files" VALUES('collections/mixed-c4cb5d3c9c3a405bad69b755b190fb82.joblib','mixed','segment','53f8ae0e1dd09fff9c90ff00a0961ce611dad15faaab9ef9c8b83d4215bb92a7',3635,1,2,2,NULL,NULL,NULL);
INSERT INTO "collection_files" VALUES('collections/mixed-daf5d70b76214d7db412e08c652f7260.joblib','mixed','duplicates','fa25e049575067654185e3b0ca58ccbfca2c598580a461865b046a116cf2196c',915,NULL,NULL,NULL,NULL,'499917cea9454250b6a788513c90074f',NULL);
INSERT INTO "collection_files" VALUES('collections/screened-c3662d473fe14e0fbb1bd7190846269b.joblib','screened','definition','33fa8a9da3f3eef845ab5c885f447a82399c86a73c1eabfabd3a63ad9ea1e187',1885,NULL,NULL,NULL,NULL,NULL,NULL);
INSERT INTO "collection_files" VALUES('collections/screened-38db1d8e9bec4171a009882adadb2569.joblib','screened','segment','ed00a07d0faf7b11e16cadc29aba4dc8ebb9421ff77e99190ddd281377c09361',2595,0,6,4,X'7801BB020000D500D5',NULL,'2026-12-30T10:24:54.690Z');
INSERT INTO "collection_files" VALUES('collections/screened-afe6a74dcb164a8f8069d7662bb4d910.joblib','screened','segment','f207d0e7d35afa2eb4642c1e54c7c1f3a2351ad153dc213fbdf41be825a8cde4',2211,1,2,2,NULL,NULL,NULL);
INSERT INTO "collection_files" VALUES('collections/screened-6abe53935730437d95c55432263ec284.joblib','screened','duplicates','661450e8d298bad1254f1c5747d1ae6dc0ee0a18b5b388ca653d207dff1a8c3d',915,NULL,NULL,NULL,NULL,'9ee4355d6ff14333adefc9307cb5e8f7',NULL);
INSERT INTO "collection_files" VALUES('collections/strings-5dbb6ac784584babac1739e4fd4c6143.joblib','strings','definition','4138e7638f8ccae05b6556c5bed804c4242f01020a77010d02e204342dc4b35b',1117,NULL,NULL,NULL,NULL,NULL,NULL);
INSERT INTO "collection_files" VALUES('collections/strings-3e89a316d9ca4f458c95e1974178bb7b.joblib','strings','segment','07c006ac269879076a21727a1b191e78b87ff5b66b00b7d88ff30a48494f17e5',1379,0,6,4,X'7801BB020000D500D5',NULL,'2026-12-30T10:24:54.865Z');
INSERT INTO "collection_files" VALUES('collections/strings-7a0b0c012b9d497bbacc1c78a029a7a4.joblib','strings','segment','666da90bcc563cbb72dbb621f7b5bd22bfeb3b70055f396ca442d50426eea5cc',1251,1,2,2,NULL,NULL,NULL);
INSERT INTO "collection_files" VALUES('collections/strings-cedd7345d6e04559a60c45dff0f49058.joblib','strings','duplicates','661450e8d298bad1254f1c5747d1ae6dc0ee0a18b5b388ca653d207dff1a8c3d',915,NULL,NULL,NULL,NULL,'4aa7603fcc4f4d86b0d376a061b6bf14',NULL);
INSERT INTO "collection_files" VALUES('collections/of-a-model-44184b566919496a83147c7f69f0ae92.joblib','of-a-model','definition','cdd71df57bc5d2bc3260b3f40d083c78612941d84c409db63187d8926acc2894',893,NULL,NULL,NULL,NULL,NULL,NULL);
INSERT INTO "collection_files" VALUES('collections/of-a-model-fc9a3d4203354097a7faa4bf10339f57.joblib','of-a-model','segment','ebbf4f8ac9785f03812722f43bd1b2f27729cf298188be71d7585a1d3b99cc25',1187,0,6,4,X'7801BB020000D500D5',NULL,'2026-12-30T10:24:55.040Z');
INSERT INTO "collection_files" VALUES('collections/of-a-model-3f0d08710f5a4b5d996ba1c5882215c2.joblib','of-a-model','segment','cd4fd669b7289be240c8e6a9ac3f0c1d178c93b7b6dd1eb96f4dc1e28a287c57',1123,1,2,2,NULL,NULL,NULL);
INSERT INTO "collection_files" VALUES('collections/of-a-model-8158ab39885a42d29da7495e0e0814ed.joblib','of-a-model','duplicates','661450e8d298bad1254f1c5747d1ae6dc0ee0a18b5b388ca653d207dff1a8c3d',915,NULL,NULL,NULL,NULL,'4b087c689e154ff882fd396c50243427',NULL);
CREATE TABLE collections (
	name TEXT NOT NULL, 
	job_id TEXT NOT NULL, 
	card JSON NOT NULL, 
	asked_at TEXT NOT NULL, 
	created_at TEXT NOT NULL, 
	updated_at TEXT NOT NULL, 
	PRIMARY KEY (name)
);
INSERT INTO "collections" VALUES('mixed','adc27dfe52c94536b1e4ea2ace705211','{"kernel": {"type": "mixed", "weights": {"town": 1.0, "rooms": 1.0, "sold": 1.0, "at": 1.0, "price": 1.0, "note": 1.0, "v": 6.0}}, "scale": "auto", "id": null, "keep": ["lift"], "columns": [{"name": "town", "position": 0, "type": "category"}, {"name": "rooms", "position": 1, "type": "number"}, {"name": "sold", "position": 3, "type": "date", "features": ["days"], "reading": {"date_order": null, "short_years": [1937, 2036], "utc_offset": "+00:00"}}, {"name": "at", "position": 4, "type": "time", "features": ["day_sin", "day_cos"], "reading": {"utc_offset": "+00:00"}}, {"name": "price", "position": 5, "type": "number"}, {"name": "note", "position": 6, "type": "text"}, {"name": "v", "position": 7, "type": "vector", "size": 2}], "model": null, "warnings": []}','2026-12-30T10:24:54.385Z','2026-12-30T10:24:54.447Z','2026-12-30T10:24:54.512Z');
INSERT INTO "collections" VALUES('screened','52767cbac5be486c81cf9f98366e333e','{"kernel": {"type": "rbf", "gamma": 0.2285714285714287}, "scale": "standard", "id": null, "keep": [], "columns": [{"name": "town", "position": 0, "type": "category"}, {"name": "rooms", "position": 1, "type": "number"}, {"name": "lift", "position": 2, "type": "boolean"}, {"name": "sold", "position": 3, "type": "date", "features": ["days"], "reading": {"date_order": null, "short_years": [1937, 2036], "utc_offset": "+00:00"}}, {"name": "at", "position": 4, "type": "time", "features": ["day_sin", "day_cos"], "reading": {"utc_offset": "+00:00"}}, {"name": "price", "position": 5, "type": "number"}], "model": null, "warnings": [{"code": "missing_values", "message": "Values are missing (1 in column ''rooms'', 1 in column ''price''), the first at X row 1. A missing number or date takes the training median; a missing category matches no named one; a missing text is empty."}]}','2026-12-30T10:24:54.613Z','2026-12-30T10:24:54.664Z','2026-12-30T10:24:54.702Z');
INSERT INTO "collections" VALUES('strings','301740639d3240bb989fd6ee2eaf5e3b','{"kernel": {"type": "spectrum", "normalize": true, "k": 3, "columns": ["note"]}, "scale": "none", "id": null, "keep": ["note"], "columns": [{"name": "town", "position": 0, "type": "unused", "reason": "nothing that the kernel reads"}, {"name": "rooms", "position": 1, "type": "unused", "reason": "nothing that the kernel reads"}, {"name": "lift", "position": 2, "type": "unused", "reason": "nothing that the kernel reads"}, {"name": "sold", "position": 3, "type": "unused", "reason": "nothing that the kernel reads"}, {"name": "at", "position": 4, "type": "unused", "reason": "nothing that the kernel reads"}, {"name": "price", "position": 5, "type": "unused", "reason": "nothing that the kernel reads"}, {"name": "note", "position": 6, "type": "text"}, {"name": "v", "position": 7, "type": "unused", "reason": "nothing that the kernel reads"}], "model": null, "warnings": []}','2026-12-30T10:24:54.796Z','2026-12-30T10:24:54.844Z','2026-12-30T10:24:54.875Z');
INSERT INTO "collections" VALUES('of-a-model','ce9963eb9d1e47949bf5f7b2abbc934a','{"kernel": {"type": "rbf", "gamma": 0.5000000000000001}, "scale": "standard", "id": null, "keep": [], "columns": [{"name": null, "position": 0, "type": "number"}, {"name": null, "position": 1, "type": "number"}], "model": "gate:1", "warnings": []}','2026-12-30T10:24:54.970Z','2026-12-30T10:24:55.019Z','2026-12-30T10:24:55.048Z');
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
INSERT INTO "jobs" VALUES('daceff842e8e4e30adf3182bd4c6c174','three-classes','succeeded',1.0,'{"input": {"key": "inputs/daceff842e8e4e30adf3182bd4c6c174.joblib", "sha256": "decd24cc6cea479bb67fee22f91a5e35494802c5d2a7b6cb22f235e3f2b94d3b", "size_bytes": 808}, "activate": true, "timeout_seconds": 3600}',1,NULL,'2026-12-30T10:24:46.002Z','2026-12-30T10:24:50.996Z','2026-12-30T10:24:51.045Z',NULL,NULL,'train',NULL);
INSERT INTO "jobs" VALUES('9477bc98c61f485b9ac2315b25aac295','composed','succeeded',1.0,'{"input": {"key": "inputs/9477bc98c61f485b9ac2315b25aac295.joblib", "sha256": "43c2fbb75a4510fc7fad596f905b9205d25695a311b39392a4d9cb54e3307af7", "size_bytes": 1041}, "activate": true, "timeout_seconds": 3600}',1,NULL,'2026-12-30T10:24:51.086Z','2026-12-30T10:24:51.112Z','2026-12-30T10:24:51.149Z',NULL,NULL,'train',NULL);
INSERT INTO "jobs" VALUES('b9008448bc1e4d02a906cf84355f2f34','named','succeeded',1.0,'{"input": {"key": "inputs/b9008448bc1e4d02a906cf84355f2f34.joblib", "sha256": "38cc186c9c312cab2a6146e2fa670caccdeeb88a62a580fd701e6403c0267004", "size_bytes": 873}, "activate": true, "timeout_seconds": 3600}',1,NULL,'2026-12-30T10:24:51.167Z','2026-12-30T10:24:51.181Z','2026-12-30T10:24:51.216Z',NULL,NULL,'train',NULL);
INSERT INTO "jobs" VALUES('3fc3e7ab66a445699f58ffce945b6cf8','precomputed','succeeded',1.0,'{"input": {"key": "inputs/3fc3e7ab66a445699f58ffce945b6cf8.joblib", "sha256": "0b69b7ab9702e3fe5fe3e09dcd992b76211dda8d68e257c2c6c811e2b37971aa", "size_bytes": 1166}, "activate": true, "timeout_seconds": 3600}',1,NULL,'2026-12-30T10:24:51.230Z','2026-12-30T10:24:51.245Z','2026-12-30T10:24:51.283Z',NULL,NULL,'train',NULL);
INSERT INTO "jobs" VALUES('d1391cb5b7dc4b828afc749262b6741b','table','succeeded',1.0,'{"input": {"key": "inputs/d1391cb5b7dc4b828afc749262b6741b.joblib", "sha256": "3a65cda0a4eca51998a80a72e9b4be4e253bedf86234ba702d11afb776e55e68", "size_bytes": 1783}, "activate": true, "timeout_seconds": 3600}',1,NULL,'2026-12-30T10:24:51.304Z','2026-12-30T10:24:51.323Z','2026-12-30T10:24:51.389Z',NULL,NULL,'train',NULL);
INSERT INTO "jobs" VALUES('b492449622394f5a83544452806d4cd6','calibrated','succeeded',1.0,'{"input": {"key": "inputs/b492449622394f5a83544452806d4cd6.joblib", "sha256": "c0b95f177be7224b0a8c7c1f711be8e50715d24aced10d454559c3f938e915cb", "size_bytes": 955}, "activate": true, "timeout_seconds": 3600}',1,NULL,'2026-12-30T10:24:51.411Z','2026-12-30T10:24:51.430Z','2026-12-30T10:24:51.565Z',NULL,NULL,'train',NULL);
INSERT INTO "jobs" VALUES('94d7662f903d44c780f27c6535be00d0','novelty','succeeded',1.0,'{"input": {"key": "inputs/94d7662f903d44c780f27c6535be00d0.joblib", "sha256": "9a57076a37b71538536cb8bc7ee070d115c485fcffb2cdaf2052d69d09631e23", "size_bytes": 793}, "activate": true, "timeout_seconds": 3600}',1,NULL,'2026-12-30T10:24:51.580Z','2026-12-30T10:24:51.596Z','2026-12-30T10:24:51.630Z',NULL,NULL,'train',NULL);
INSERT INTO "jobs" VALUES('cfabfec750fc46bfbe90af297aba9cbd','nystrom','succeeded',1.0,'{"input": {"key": "inputs/cfabfec750fc46bfbe90af297aba9cbd.joblib", "sha256": "29c25749882ecfb188f5bdbd75e370f7c3f902912d682edfd8116cd627869a4e", "size_bytes": 880}, "activate": true, "timeout_seconds": 3600}',1,NULL,'2026-12-30T10:24:51.641Z','2026-12-30T10:24:51.658Z','2026-12-30T10:24:51.712Z',NULL,NULL,'train',NULL);
INSERT INTO "jobs" VALUES('eddcf9b176c344db951b04e97851b7cf','text','succeeded',1.0,'{"input": {"key": "inputs/eddcf9b176c344db951b04e97851b7cf.joblib", "sha256": "a0a431d3115bde772248a9eac50730a8b0ad5e712e999ba0decfe98c73e8e7fa", "size_bytes": 850}, "activate": true, "timeout_seconds": 3600}',1,NULL,'2026-12-30T10:24:51.724Z','2026-12-30T10:24:51.741Z','2026-12-30T10:24:51.778Z',NULL,NULL,'train',NULL);
INSERT INTO "jobs" VALUES('1a0aee4996f845e4beba81b6fa613d94','readings','succeeded',1.0,'{"input": {"key": "inputs/1a0aee4996f845e4beba81b6fa613d94.joblib", "sha256": "e784a56ea8f487f8a97518531730c2c95db0bfbd7259e8d97cdd3294b8519cff", "size_bytes": 1168}, "activate": true, "timeout_seconds": 3600}',1,NULL,'2026-12-30T10:24:52.022Z','2026-12-30T10:24:52.038Z','2026-12-30T10:24:52.074Z',NULL,NULL,'train',NULL);
INSERT INTO "jobs" VALUES('ea78c2b9cd374a5c9dedc7136bbc1893','bounded','succeeded',1.0,'{"input": {"key": "inputs/ea78c2b9cd374a5c9dedc7136bbc1893.joblib", "sha256": "337b4250e94463afe52bad8e8724683ddd88afca73d37fc72f737a28d1a309dc", "size_bytes": 2445}, "activate": true, "timeout_seconds": 3600}',1,NULL,'2026-12-30T10:24:52.090Z','2026-12-30T10:24:52.103Z','2026-12-30T10:24:52.174Z',NULL,NULL,'train',NULL);
INSERT INTO "jobs" VALUES('8ea68d6dea74433ca5d1edb52fe32021','learned','succeeded',1.0,'{"input": {"key": "inputs/8ea68d6dea74433ca5d1edb52fe32021.joblib", "sha256": "b2984f4fe19212e900999867b84b37e369c4fa9746551fbcb6fd8c20657bea71", "size_bytes": 1778}, "activate": true, "timeout_seconds": 3600}',1,NULL,'2026-12-30T10:24:52.191Z','2026-12-30T10:24:52.204Z','2026-12-30T10:24:52.377Z',NULL,NULL,'train',NULL);
INSERT INTO "jobs" VALUES('35ef834353c4476798cdf1b62bc3da11','learned-text','succeeded',1.0,'{"input": {"key": "inputs/35ef834353c4476798cdf1b62bc3da11.joblib", "sha256": "b54f989fba0548620737e2f7068434f3de35bf1897e156534885f79eb3188f8a", "size_bytes": 2337}, "activate": true, "timeout_seconds": 3600}',1,NULL,'2026-12-30T10:24:52.394Z','2026-12-30T10:24:52.409Z','2026-12-30T10:24:52.646Z',NULL,NULL,'train',NULL);
INSERT INTO "jobs" VALUES('8cacc5faa360482ba6b1d9fc28c96eb1','sparse','succeeded',1.0,'{"input": {"key": "inputs/8cacc5faa360482ba6b1d9fc28c96eb1.joblib", "sha256": "b23daf341d954f2c2a3935703aeab951d825e1f9919bcddf63f3127fd4e1f4ed", "size_bytes": 1620}, "activate": true, "timeout_seconds": 3600}',1,NULL,'2026-12-30T10:24:52.898Z','2026-12-30T10:24:52.914Z','2026-12-30T10:24:52.956Z',NULL,NULL,'train',NULL);
INSERT INTO "jobs" VALUES('99cae47a6fd84a9ab25d9c20e94da098','gate','succeeded',1.0,'{"input": {"key": "inputs/99cae47a6fd84a9ab25d9c20e94da098.joblib", "sha256": "f5ffa2af496834d0f4fa13c1869497e839f1eb4fa8a49f0b1ed234bf2008a4f2", "size_bytes": 861}, "activate": true, "timeout_seconds": 3600}',1,NULL,'2026-12-30T10:24:52.972Z','2026-12-30T10:24:52.992Z','2026-12-30T10:24:53.029Z','first','6e9055ba7873f7c176cfbc31532eed786efc09bb76435dc4983ad960e77463e9','train',NULL);
INSERT INTO "jobs" VALUES('93496747a6bb4b059ae506d5becc4e83','gate','succeeded',1.0,'{"input": {"key": "inputs/93496747a6bb4b059ae506d5becc4e83.joblib", "sha256": "a14b7324bb045785e7abe87db07e6a91800d25b0c3206c218de8e66da5a844af", "size_bytes": 867}, "activate": true, "timeout_seconds": 3600}',2,NULL,'2026-12-30T10:24:53.043Z','2026-12-30T10:24:53.058Z','2026-12-30T10:24:53.102Z','second','cce3469f98628bd6550f48b185da05dcc387c344ccba2c3f8385210891aef511','train',NULL);
INSERT INTO "jobs" VALUES('1d12841459e44f1981fd3ea9c388387a','gate','succeeded',1.0,'{"input": {"key": "inputs/1d12841459e44f1981fd3ea9c388387a.joblib", "sha256": "9801d52d74fdba94879ea780e257ccaa05c29fe913413e9e3379e523e99bfd58", "size_bytes": 879}, "activate": false, "timeout_seconds": 3600}',3,NULL,'2026-12-30T10:24:53.114Z','2026-12-30T10:24:53.129Z','2026-12-30T10:24:53.166Z','inactive','e4783acb5da6603a210b0ea60c870e2ffa2c1edc6f6ff1d7ac330a73472cff99','train',NULL);
INSERT INTO "jobs" VALUES('c9404f1f574242d9930a2695de4f8e4b','gate','failed',7.86975026021686563382e-01,'{"input": {"key": "inputs/c9404f1f574242d9930a2695de4f8e4b.joblib", "sha256": "8cecb516f13fc8a3b2a83b815eae1e32639870aa6740a282d30a8d87728250b3", "size_bytes": 96826}, "activate": true, "timeout_seconds": 1}',NULL,'{"kind": "invalid", "code": "timed_out", "message": "The fit was stopped after timeout_seconds (1). Allow it more time, lower C, scale the columns, or send fewer rows.", "errors": [["timeout_seconds", "The fit was stopped after timeout_seconds (1). Allow it more time, lower C, scale the columns, or send fewer rows."]]}','2026-12-30T10:24:53.215Z','2026-12-30T10:24:53.232Z','2026-12-30T10:24:54.257Z',NULL,NULL,'train',NULL);
INSERT INTO "jobs" VALUES('64cd2fd49eef477ba051e2ecfd02fa05','again','succeeded',1.0,'{"input": {"key": "inputs/64cd2fd49eef477ba051e2ecfd02fa05.joblib", "sha256": "683269ac3a1e54f2ce0478b492469f43d409c13d7f378dd7276f3d1f1f5116e4", "size_bytes": 873}, "activate": true, "timeout_seconds": 3600}',1,NULL,'2026-12-30T10:24:54.272Z','2026-12-30T10:24:54.288Z','2026-12-30T10:24:54.332Z','deleted','53cbf0e16c4891a65a9c86f3f2d452758a60affdbbd20d3c69dd11f17db68c1b','train',NULL);
INSERT INTO "jobs" VALUES('adc27dfe52c94536b1e4ea2ace705211','mixed','succeeded',1.0,'{"input": {"key": "inputs/adc27dfe52c94536b1e4ea2ace705211.joblib", "sha256": "8783b74c5e2c1ccaf3ea5f4dd4cf6fdec36815888518c5182d09ab9db327afad", "size_bytes": 3865}, "timeout_seconds": 3600}',NULL,NULL,'2026-12-30T10:24:54.385Z','2026-12-30T10:24:54.402Z','2026-12-30T10:24:54.460Z',NULL,NULL,'collection','{}');
INSERT INTO "jobs" VALUES('499917cea9454250b6a788513c90074f','mixed','succeeded',1.0,'{"input": {"key": "inputs/499917cea9454250b6a788513c90074f.joblib", "sha256": "a37e681757d2b8c36ccfa46e0b8d7fd3485ad14fb21a6f54e56cf84a390760d7", "size_bytes": 89}, "timeout_seconds": 3600}',NULL,NULL,'2026-12-30T10:24:54.524Z','2026-12-30T10:24:54.541Z','2026-12-30T10:24:54.586Z',NULL,NULL,'duplicates','{"min_similarity": 0.99, "n_items": 6, "n_pairs": 1, "n_groups": 1}');
INSERT INTO "jobs" VALUES('52767cbac5be486c81cf9f98366e333e','screened','succeeded',1.0,'{"input": {"key": "inputs/52767cbac5be486c81cf9f98366e333e.joblib", "sha256": "a81e0b5f790e7fb3dd0e2915e88fb922848be6076dd80f62f4153a479b535d29", "size_bytes": 3106}, "timeout_seconds": 3600}',NULL,NULL,'2026-12-30T10:24:54.613Z','2026-12-30T10:24:54.632Z','2026-12-30T10:24:54.669Z',NULL,NULL,'collection','{}');
INSERT INTO "jobs" VALUES('9ee4355d6ff14333adefc9307cb5e8f7','screened','succeeded',1.0,'{"input": {"key": "inputs/9ee4355d6ff14333adefc9307cb5e8f7.joblib", "sha256": "a37e681757d2b8c36ccfa46e0b8d7fd3485ad14fb21a6f54e56cf84a390760d7", "size_bytes": 89}, "timeout_seconds": 3600}',NULL,NULL,'2026-12-30T10:24:54.713Z','2026-12-30T10:24:54.728Z','2026-12-30T10:24:54.768Z',NULL,NULL,'duplicates','{"min_similarity": 0.99, "n_items": 6, "n_pairs": 2, "n_groups": 2}');
INSERT INTO "jobs" VALUES('301740639d3240bb989fd6ee2eaf5e3b','strings','succeeded',1.0,'{"input": {"key": "inputs/301740639d3240bb989fd6ee2eaf5e3b.joblib", "sha256": "b4536c9b5447f64b248f178cfb834716fb390623accaaaac065d52db519e7477", "size_bytes": 2116}, "timeout_seconds": 3600}',NULL,NULL,'2026-12-30T10:24:54.796Z','2026-12-30T10:24:54.812Z','2026-12-30T10:24:54.849Z',NULL,NULL,'collection','{}');
INSERT INTO "jobs" VALUES('4aa7603fcc4f4d86b0d376a061b6bf14','strings','succeeded',1.0,'{"input": {"key": "inputs/4aa7603fcc4f4d86b0d376a061b6bf14.joblib", "sha256": "a37e681757d2b8c36ccfa46e0b8d7fd3485ad14fb21a6f54e56cf84a390760d7", "size_bytes": 89}, "timeout_seconds": 3600}',NULL,NULL,'2026-12-30T10:24:54.884Z','2026-12-30T10:24:54.896Z','2026-12-30T10:24:54.937Z',NULL,NULL,'duplicates','{"min_similarity": 0.99, "n_items": 6, "n_pairs": 2, "n_groups": 2}');
INSERT INTO "jobs" VALUES('ce9963eb9d1e47949bf5f7b2abbc934a','of-a-model','succeeded',1.0,'{"input": {"key": "inputs/ce9963eb9d1e47949bf5f7b2abbc934a.joblib", "sha256": "bd7336e9ee0ba850058f79e1d4cc0844b5578427212d49f292a38fc7ebffddff", "size_bytes": 1586}, "timeout_seconds": 3600}',NULL,NULL,'2026-12-30T10:24:54.970Z','2026-12-30T10:24:54.985Z','2026-12-30T10:24:55.023Z',NULL,NULL,'collection','{}');
INSERT INTO "jobs" VALUES('4b087c689e154ff882fd396c50243427','of-a-model','succeeded',1.0,'{"input": {"key": "inputs/4b087c689e154ff882fd396c50243427.joblib", "sha256": "a37e681757d2b8c36ccfa46e0b8d7fd3485ad14fb21a6f54e56cf84a390760d7", "size_bytes": 89}, "timeout_seconds": 3600}',NULL,NULL,'2026-12-30T10:24:55.056Z','2026-12-30T10:24:55.073Z','2026-12-30T10:24:55.110Z',NULL,NULL,'duplicates','{"min_similarity": 0.99, "n_items": 6, "n_pairs": 2, "n_groups": 2}');
INSERT INTO "jobs" VALUES('8241d644c57c4fde9d33cebdbb785ed3','gate','cancelled',0.0,'{"input": {"key": "inputs/8241d644c57c4fde9d33cebdbb785ed3.joblib", "sha256": "d5f38c802d62ef9b184233c51974a01d36c5c17b3be2183a6e5a62e1d3417523", "size_bytes": 885}, "activate": true, "timeout_seconds": 3600}',NULL,'{"kind": "conflict", "code": "cancelled", "message": "The job was cancelled.", "errors": []}','2026-12-30T10:24:58.425Z',NULL,'2026-12-30T10:24:58.439Z','cancelled','048ddb955dfc20ac66bcebd8dd87e62f1edd369499a9d2a2af4f0be542d1f486','train',NULL);
INSERT INTO "jobs" VALUES('5692cbece4c3469faa500294cbf362ab','again','queued',0.0,'{"input": {"key": "inputs/5692cbece4c3469faa500294cbf362ab.joblib", "sha256": "4acb41fdb8a5886700541cefb794c63517227c4ba23bb82285f569c6661c8970", "size_bytes": 867}, "activate": true, "timeout_seconds": 3600}',NULL,NULL,'2026-12-30T10:24:58.454Z',NULL,NULL,'queued','1c73588bd9e6ab38ee15d4c3b9ef2c53c5b74c3ad9661aa773787a0bd5732dab','train',NULL);
INSERT INTO "jobs" VALUES('b8afc0756fd04178b6a637f391f9ee78','later','queued',0.0,'{"input": {"key": "inputs/b8afc0756fd04178b6a637f391f9ee78.joblib", "sha256": "6dc0f3e706beb5c7f126f63b793c3b557623ac8d326f4f25c2e15a6c9b2e2f17", "size_bytes": 3641}, "timeout_seconds": 3600}',NULL,NULL,'2026-12-30T10:24:58.472Z',NULL,NULL,NULL,NULL,'collection',NULL);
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
INSERT INTO "loose_files" VALUES('inputs/daceff842e8e4e30adf3182bd4c6c174.joblib','daceff842e8e4e30adf3182bd4c6c174','2026-12-30T10:24:45.993Z');
INSERT INTO "loose_files" VALUES('inputs/9477bc98c61f485b9ac2315b25aac295.joblib','9477bc98c61f485b9ac2315b25aac295','2026-12-30T10:24:51.081Z');
INSERT INTO "loose_files" VALUES('inputs/b9008448bc1e4d02a906cf84355f2f34.joblib','b9008448bc1e4d02a906cf84355f2f34','2026-12-30T10:24:51.164Z');
INSERT INTO "loose_files" VALUES('inputs/3fc3e7ab66a445699f58ffce945b6cf8.joblib','3fc3e7ab66a445699f58ffce945b6cf8','2026-12-30T10:24:51.227Z');
INSERT INTO "loose_files" VALUES('inputs/d1391cb5b7dc4b828afc749262b6741b.joblib','d1391cb5b7dc4b828afc749262b6741b','2026-12-30T10:24:51.301Z');
INSERT INTO "loose_files" VALUES('inputs/b492449622394f5a83544452806d4cd6.joblib','b492449622394f5a83544452806d4cd6','2026-12-30T10:24:51.408Z');
INSERT INTO "loose_files" VALUES('inputs/94d7662f903d44c780f27c6535be00d0.joblib','94d7662f903d44c780f27c6535be00d0','2026-12-30T10:24:51.577Z');
INSERT INTO "loose_files" VALUES('inputs/cfabfec750fc46bfbe90af297aba9cbd.joblib','cfabfec750fc46bfbe90af297aba9cbd','2026-12-30T10:24:51.639Z');
INSERT INTO "loose_files" VALUES('inputs/eddcf9b176c344db951b04e97851b7cf.joblib','eddcf9b176c344db951b04e97851b7cf','2026-12-30T10:24:51.721Z');
INSERT INTO "loose_files" VALUES('inputs/1a0aee4996f845e4beba81b6fa613d94.joblib','1a0aee4996f845e4beba81b6fa613d94','2026-12-30T10:24:52.019Z');
INSERT INTO "loose_files" VALUES('inputs/ea78c2b9cd374a5c9dedc7136bbc1893.joblib','ea78c2b9cd374a5c9dedc7136bbc1893','2026-12-30T10:24:52.086Z');
INSERT INTO "loose_files" VALUES('inputs/8ea68d6dea74433ca5d1edb52fe32021.joblib','8ea68d6dea74433ca5d1edb52fe32021','2026-12-30T10:24:52.188Z');
INSERT INTO "loose_files" VALUES('inputs/35ef834353c4476798cdf1b62bc3da11.joblib','35ef834353c4476798cdf1b62bc3da11','2026-12-30T10:24:52.390Z');
INSERT INTO "loose_files" VALUES('inputs/8cacc5faa360482ba6b1d9fc28c96eb1.joblib','8cacc5faa360482ba6b1d9fc28c96eb1','2026-12-30T10:24:52.894Z');
INSERT INTO "loose_files" VALUES('inputs/99cae47a6fd84a9ab25d9c20e94da098.joblib','99cae47a6fd84a9ab25d9c20e94da098','2026-12-30T10:24:52.968Z');
INSERT INTO "loose_files" VALUES('inputs/93496747a6bb4b059ae506d5becc4e83.joblib','93496747a6bb4b059ae506d5becc4e83','2026-12-30T10:24:53.040Z');
INSERT INTO "loose_files" VALUES('inputs/1d12841459e44f1981fd3ea9c388387a.joblib','1d12841459e44f1981fd3ea9c388387a','2026-12-30T10:24:53.112Z');
INSERT INTO "loose_files" VALUES('inputs/c9404f1f574242d9930a2695de4f8e4b.joblib','c9404f1f574242d9930a2695de4f8e4b','2026-12-30T10:24:53.209Z');
INSERT INTO "loose_files" VALUES('artifacts/gate-f7c430c750b6457e8cf506e996f5497e.joblib','c9404f1f574242d9930a2695de4f8e4b','2026-12-30T10:24:53.233Z');
INSERT INTO "loose_files" VALUES('inputs/64cd2fd49eef477ba051e2ecfd02fa05.joblib','64cd2fd49eef477ba051e2ecfd02fa05','2026-12-30T10:24:54.269Z');
INSERT INTO "loose_files" VALUES('artifacts/again-aa701cb1e0b147a6af8a502aa929a49a.joblib',NULL,'2026-12-30T10:24:54.346Z');
INSERT INTO "loose_files" VALUES('inputs/adc27dfe52c94536b1e4ea2ace705211.joblib','adc27dfe52c94536b1e4ea2ace705211','2026-12-30T10:24:54.379Z');
INSERT INTO "loose_files" VALUES('inputs/499917cea9454250b6a788513c90074f.joblib','499917cea9454250b6a788513c90074f','2026-12-30T10:24:54.521Z');
INSERT INTO "loose_files" VALUES('inputs/52767cbac5be486c81cf9f98366e333e.joblib','52767cbac5be486c81cf9f98366e333e','2026-12-30T10:24:54.609Z');
INSERT INTO "loose_files" VALUES('inputs/9ee4355d6ff14333adefc9307cb5e8f7.joblib','9ee4355d6ff14333adefc9307cb5e8f7','2026-12-30T10:24:54.711Z');
INSERT INTO "loose_files" VALUES('inputs/301740639d3240bb989fd6ee2eaf5e3b.joblib','301740639d3240bb989fd6ee2eaf5e3b','2026-12-30T10:24:54.793Z');
INSERT INTO "loose_files" VALUES('inputs/4aa7603fcc4f4d86b0d376a061b6bf14.joblib','4aa7603fcc4f4d86b0d376a061b6bf14','2026-12-30T10:24:54.882Z');
INSERT INTO "loose_files" VALUES('inputs/ce9963eb9d1e47949bf5f7b2abbc934a.joblib','ce9963eb9d1e47949bf5f7b2abbc934a','2026-12-30T10:24:54.966Z');
INSERT INTO "loose_files" VALUES('inputs/4b087c689e154ff882fd396c50243427.joblib','4b087c689e154ff882fd396c50243427','2026-12-30T10:24:55.054Z');
INSERT INTO "loose_files" VALUES('inputs/8241d644c57c4fde9d33cebdbb785ed3.joblib','8241d644c57c4fde9d33cebdbb785ed3','2026-12-30T10:24:58.420Z');
INSERT INTO "loose_files" VALUES('inputs/5692cbece4c3469faa500294cbf362ab.joblib','5692cbece4c3469faa500294cbf362ab','2026-12-30T10:24:58.452Z');
INSERT INTO "loose_files" VALUES('inputs/b8afc0756fd04178b6a637f391f9ee78.joblib','b8afc0756fd04178b6a637f391f9ee78','2026-12-30T10:24:58.468Z');
CREATE TABLE model_aliases (
	model TEXT NOT NULL, 
	alias TEXT NOT NULL, 
	version INTEGER NOT NULL, 
	updated_at TEXT NOT NULL, 
	PRIMARY KEY (model, alias), 
	FOREIGN KEY(model, version) REFERENCES model_versions (model, version)
);
INSERT INTO "model_aliases" VALUES('gate','production',1,'2026-12-30T10:24:53.182Z');
INSERT INTO "model_aliases" VALUES('gate','candidate',3,'2026-12-30T10:24:53.191Z');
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
INSERT INTO "model_versions" VALUES('three-classes',1,'daceff842e8e4e30adf3182bd4c6c174','artifacts/three-classes-f17385e676b34fe5b1b22c7acb1aed96.joblib','a55d5488f01fb393248694823512dbd3d67961c9c51c3bae7261ba9c9362b4c7',2804,'{"task": "classification", "kernel": {"type": "rbf", "gamma": 0.5000000000000001}, "loss": "hinge", "C": 10.0, "nu": null, "epsilon": null, "probability": false, "scale": "standard", "classes": ["NA", "c", "\u00e9"], "positive": null, "n_features": 2, "n_support_vectors": 6, "n_samples": 6, "metrics": {"train": {"accuracy": 1.0, "balanced_accuracy": 1.0, "macro_f1": 1.0, "precision": 1.0, "recall": 1.0, "positive": null, "baseline": {"accuracy": 0.3333333333333333, "balanced_accuracy": 0.3333333333333333, "macro_f1": 0.16666666666666666}, "classes": ["NA", "c", "\u00e9"], "f1": [1.0, 1.0, 1.0], "confusion_matrix": [[2, 0, 0], [0, 2, 0], [0, 0, 2]]}}, "solver": {"name": "block", "converged": true, "iterations": 28, "seconds": 0.010742686998128192, "kkt_gap": 0.0006820047091860015, "dual_objective": -10.476217854517882, "duality_gap": 0.018849873005598695, "margin": 0.6008498899908511, "peak_memory_bytes": 152907776}, "tuning": null, "bias": [-0.02500218686987804, 0.28957180206413236, 0.14669720696844807], "weights": null, "warnings": [], "columns": [{"name": null, "position": 0, "type": "number"}, {"name": null, "position": 1, "type": "number"}]}','2026-12-30T10:24:51.037Z',1);
INSERT INTO "model_versions" VALUES('composed',1,'9477bc98c61f485b9ac2315b25aac295','artifacts/composed-af47dfdd91454d2cb02056cca2ea1c72.joblib','a391443aa834e1669a5fd4bf0cfbec17b83c524a51905acf55fe36508d5a7217',2948,'{"task": "classification", "kernel": {"type": "sum", "kernels": [{"type": "formula", "params": {"s": 2.0}, "formula": "1 / (1 + sqdist(x, y) / s**2)"}, {"type": "poly", "gamma": 1.926163723916533, "coef0": 0.0, "degree": 2, "columns": [0]}], "weights": [1.0, 0.5]}, "loss": "hinge", "C": 1.0, "nu": null, "epsilon": null, "probability": false, "scale": "minmax", "classes": [false, true], "positive": null, "n_features": 2, "n_support_vectors": 6, "n_samples": 6, "metrics": {"train": {"accuracy": 1.0, "balanced_accuracy": 1.0, "macro_f1": 1.0, "precision": 1.0, "recall": 1.0, "positive": true, "baseline": {"accuracy": 0.5, "balanced_accuracy": 0.5, "macro_f1": 0.3333333333333333}, "classes": [false, true], "f1": [1.0, 1.0], "confusion_matrix": [[3, 0], [0, 3]]}}, "solver": {"name": "block", "converged": true, "iterations": 3, "seconds": 0.008438542998192133, "kkt_gap": 0.0, "dual_objective": -5.291948295220079, "duality_gap": 0.0, "margin": 1.6806702456244884, "peak_memory_bytes": 153022464}, "tuning": null, "bias": 0.07378987051232477, "weights": null, "warnings": [], "columns": [{"name": null, "position": 0, "type": "number"}, {"name": null, "position": 1, "type": "number"}]}','2026-12-30T10:24:51.145Z',1);
INSERT INTO "model_versions" VALUES('named',1,'b9008448bc1e4d02a906cf84355f2f34','artifacts/named-4f8072438ac24041a784d3eac5d2728c.joblib','f8827bf7212c1ec100d4d1695705cda6dad55438a7f8c1d7f4e34ece65cf1bb5',2703,'{"task": "classification", "kernel": {"type": "linear"}, "loss": "hinge", "C": 1.0, "nu": null, "epsilon": null, "probability": false, "scale": "standard", "classes": [false, true], "positive": null, "n_features": 2, "n_support_vectors": 6, "n_samples": 6, "metrics": {"train": {"accuracy": 0.6666666666666666, "balanced_accuracy": 0.6666666666666666, "macro_f1": 0.6666666666666666, "precision": 0.6666666666666666, "recall": 0.6666666666666666, "positive": true, "baseline": {"accuracy": 0.5, "balanced_accuracy": 0.5, "macro_f1": 0.3333333333333333}, "classes": [false, true], "f1": [0.6666666666666666, 0.6666666666666666], "confusion_matrix": [[2, 1], [1, 2]]}}, "solver": {"name": "block", "converged": true, "iterations": 8, "seconds": 0.007372135001787683, "kkt_gap": 1.2212453270876722e-15, "dual_objective": -4.943317177765591, "duality_gap": 7.57658773947444e-16, "margin": 2.5929027918651664, "peak_memory_bytes": 152891392}, "tuning": null, "bias": -0.9166728423424098, "weights": [1.041663578828796, -0.16665431531518157], "warnings": [], "columns": [{"name": "z", "position": 0, "type": "number"}, {"name": "a", "position": 1, "type": "number"}]}','2026-12-30T10:24:51.213Z',1);
INSERT INTO "model_versions" VALUES('precomputed',1,'3fc3e7ab66a445699f58ffce945b6cf8','artifacts/precomputed-a861f2b2e37948d88e7b44c9f3579ff0.joblib','4cb688311f28a31385706d2c4493b48ab7e4a2df4ec62b8a875fc95b2e7caf66',2594,'{"task": "classification", "kernel": {"type": "precomputed"}, "loss": "hinge", "C": 1.0, "nu": null, "epsilon": null, "probability": false, "scale": "none", "classes": [1, 2], "positive": null, "n_features": 6, "n_support_vectors": 6, "n_samples": 6, "metrics": {"train": {"accuracy": 0.6666666666666666, "balanced_accuracy": 0.6666666666666666, "macro_f1": 0.6666666666666666, "precision": 0.6666666666666666, "recall": 0.6666666666666666, "positive": 2, "baseline": {"accuracy": 0.5, "balanced_accuracy": 0.5, "macro_f1": 0.3333333333333333}, "classes": [1, 2], "f1": [0.6666666666666666, 0.6666666666666666], "confusion_matrix": [[2, 1], [1, 2]]}}, "solver": {"name": "block", "converged": true, "iterations": 4, "seconds": 0.008565391002775868, "kkt_gap": 0.0, "dual_objective": -5.1973529411764705, "duality_gap": 0.0, "margin": 1.960606959469313, "peak_memory_bytes": 153743360}, "tuning": null, "bias": -0.9647058823529413, "weights": null, "warnings": [], "support_indices": [0, 1, 2, 3, 4, 5], "columns": [{"name": null, "position": 0, "type": "number"}, {"name": null, "position": 1, "type": "number"}, {"name": null, "position": 2, "type": "number"}, {"name": null, "position": 3, "type": "number"}, {"name": null, "position": 4, "type": "number"}, {"name": null, "position": 5, "type": "number"}]}','2026-12-30T10:24:51.280Z',1);
INSERT INTO "model_versions" VALUES('table',1,'d1391cb5b7dc4b828afc749262b6741b','artifacts/table-c53e3cf6b79243aead07f81c6a9c6795.joblib','6317faf35a55e6854ae62fd22b0b97563c2a5234af7f55c0da8c9cc7a771dfdf',3627,'{"task": "regression", "kernel": {"type": "rbf", "gamma": 0.3445729756337682}, "loss": "hinge", "C": 1.0, "nu": null, "epsilon": 0.12383860464330175, "probability": false, "scale": "standard", "classes": null, "positive": null, "n_features": 7, "n_support_vectors": 5, "n_samples": 5, "metrics": {"train": {"r2": 0.7750090540674547, "mae": 0.3936178050507001, "rmse": 0.587406260336193, "baseline": {"r2": 0.0, "mae": 1.02, "rmse": 1.2383860464330174}}, "cv": {"folds": 2, "r2": -0.35678863907860503, "mae": 1.257251242399131, "rmse": 1.4424878012971025, "baseline": {"r2": 0.0, "mae": 1.02, "rmse": 1.2383860464330176}}}, "solver": {"name": "block", "converged": true, "iterations": 10, "seconds": 0.023618420000275364, "kkt_gap": 0.0004971182245944727, "dual_objective": -2.1055541514808698, "duality_gap": 0.00033761448208562156, "margin": null, "peak_memory_bytes": 153788416}, "tuning": null, "bias": 4.414135313766044, "weights": null, "warnings": [{"code": "unlabelled_rows", "message": "Rows left out for having no label: 1, the first at X row 3, column ''price''."}, {"code": "missing_values", "message": "Values are missing (1 in column ''rooms''), the first at X row 1. A missing number or date takes the training median; a missing category matches no named one; a missing text is empty."}], "columns": [{"name": "town", "position": 0, "type": "category", "categories": ["Bergen", "Oslo"]}, {"name": "rooms", "position": 1, "type": "number"}, {"name": "lift", "position": 2, "type": "boolean"}, {"name": "sold", "position": 3, "type": "date", "features": ["days"], "reading": {"date_order": null, "short_years": [1937, 2036], "utc_offset": "+00:00"}}, {"name": "at", "position": 4, "type": "time", "features": ["day_sin", "day_cos"], "reading": {"utc_offset": "+00:00"}}]}','2026-12-30T10:24:51.383Z',1);
INSERT INTO "model_versions" VALUES('calibrated',1,'b492449622394f5a83544452806d4cd6','artifacts/calibrated-880d7b670b6f4a34a0ab04cd6d12a78d.joblib','fc28322ab9f746e970eb5254f9cf54280ffff7a3e131a915fd61d3ac35299abb',4004,'{"task": "classification", "kernel": {"type": "rbf", "gamma": 0.12500000000000003}, "loss": "hinge", "C": 4.0, "nu": null, "epsilon": null, "probability": true, "scale": "standard", "classes": [false, true], "positive": null, "n_features": 2, "n_support_vectors": 6, "n_samples": 6, "metrics": {"train": {"accuracy": 1.0, "balanced_accuracy": 1.0, "macro_f1": 1.0, "precision": 1.0, "recall": 1.0, "positive": true, "baseline": {"accuracy": 0.5, "balanced_accuracy": 0.5, "macro_f1": 0.3333333333333333}, "classes": [false, true], "f1": [1.0, 1.0], "confusion_matrix": [[3, 0], [0, 3]]}}, "solver": {"name": "block", "converged": true, "iterations": 8, "seconds": 0.02103948899821262, "kkt_gap": 2.220446049250313e-16, "dual_objective": -14.236870571577509, "duality_gap": 5.142733231679135e-16, "margin": 0.5592227334958908, "peak_memory_bytes": 154542080}, "tuning": {"metric": "accuracy", "folds": 2, "finished": true, "seconds": 0.07056452299730154, "best": {"kernel": {"type": "rbf", "gamma": 0.12500000000000003}, "C": 4.0, "score": 0.6666666666666666, "folds": 2, "state": "complete"}, "trials": [{"kernel": {"type": "rbf", "gamma": 0.5000000000000001}, "C": 1.0, "score": 0.3333333333333333, "folds": 2, "state": "complete"}, {"kernel": {"type": "rbf", "gamma": 0.5000000000000001}, "C": 4.0, "score": 0.5, "folds": 2, "state": "complete"}, {"kernel": {"type": "rbf", "gamma": 0.12500000000000003}, "C": 1.0, "score": 0.3333333333333333, "folds": 2, "state": "complete"}, {"kernel": {"type": "rbf", "gamma": 0.12500000000000003}, "C": 4.0, "score": 0.6666666666666666, "folds": 2, "state": "complete"}, {"kernel": {"type": "rbf", "gamma": 2.0000000000000004}, "C": 1.0, "score": 0.3333333333333333, "folds": 2, "state": "complete"}, {"kernel": {"type": "rbf", "gamma": 2.0000000000000004}, "C": 4.0, "score": 0.3333333333333333, "folds": 2, "state": "complete"}, {"kernel": {"type": "rbf", "gamma": 0.03125000000000001}, "C": 1.0, "score": 0.3333333333333333, "folds": 2, "state": "complete"}, {"kernel": {"type": "rbf", "gamma": 0.03125000000000001}, "C": 4.0, "score": 0.3333333333333333, "folds": 2, "state": "complete"}, {"kernel": {"type": "rbf", "gamma": 8.000000000000002}, "C": 1.0, "score": 0.3333333333333333, "folds": 2, "state": "complete"}, {"kernel": {"type": "rbf", "gamma": 8.000000000000002}, "C": 4.0, "score": 0.3333333333333333, "folds": 2, "state": "complete"}, {"kernel": {"type": "rbf", "gamma": 0.007812500000000002}, "C": 1.0, "score": 0.3333333333333333, "folds": 2, "state": "complete"}, {"kernel": {"type": "rbf", "gamma": 0.007812500000000002}, "C": 4.0, "score": 0.3333333333333333, "folds": 2, "state": "complete"}]}, "bias": 0.6466213694177073, "weights": null, "warnings": [{"code": "probabilities_uninformative", "message": "On held-out rows the scores did not tell the classes apart, so the probabilities say little more than how common each class is. Try more rows, another kernel, or tune."}], "columns": [{"name": null, "position": 0, "type": "number"}, {"name": null, "position": 1, "type": "number"}]}','2026-12-30T10:24:51.560Z',1);
INSERT INTO "model_versions" VALUES('novelty',1,'94d7662f903d44c780f27c6535be00d0','artifacts/novelty-798c5f4fcae247a7a91f4295014bbaea.joblib','71401f58e19f4349c5b3a755e25338b78e78d9cdbb9f808d80d6b6024b615ba4',2397,'{"task": "novelty", "kernel": {"type": "rbf", "gamma": 0.5000000000000001}, "loss": "hinge", "C": null, "nu": 0.5, "epsilon": null, "probability": false, "scale": "standard", "classes": null, "positive": null, "n_features": 2, "n_support_vectors": 5, "n_samples": 6, "metrics": {"train": {"outlier_share": 0.5}}, "solver": {"name": "block", "converged": true, "iterations": 10, "seconds": 0.007250236998515902, "kkt_gap": 0.0004243520127422684, "dual_objective": 1.3242022094997516, "duality_gap": 0.0003131487386731175, "margin": null, "peak_memory_bytes": 152797184}, "tuning": null, "bias": -0.8828213110606076, "weights": null, "warnings": [], "columns": [{"name": null, "position": 0, "type": "number"}, {"name": null, "position": 1, "type": "number"}]}','2026-12-30T10:24:51.627Z',1);
INSERT INTO "model_versions" VALUES('nystrom',1,'cfabfec750fc46bfbe90af297aba9cbd','artifacts/nystrom-368f855a0ed9487e9851a166b0b2fd8c.joblib','3eb55a970638c4c360f01ad63a4a862878e3db07e9639bf5be7e3bc9d0e50021',2660,'{"task": "classification", "kernel": {"type": "rbf", "gamma": 0.5000000000000001}, "loss": "hinge", "C": null, "nu": 0.5, "epsilon": null, "probability": false, "scale": "standard", "classes": [false, true], "positive": null, "n_features": 2, "n_support_vectors": 6, "n_samples": 6, "metrics": {"train": {"accuracy": 1.0, "balanced_accuracy": 1.0, "macro_f1": 1.0, "precision": 1.0, "recall": 1.0, "positive": true, "baseline": {"accuracy": 0.5, "balanced_accuracy": 0.5, "macro_f1": 0.3333333333333333}, "classes": [false, true], "f1": [1.0, 1.0], "confusion_matrix": [[3, 0], [0, 3]]}}, "solver": {"name": "nystrom", "converged": true, "iterations": 6, "seconds": 0.02076350299830665, "kkt_gap": null, "dual_objective": 3.837388159774357, "duality_gap": 0.0009814979531721313, "margin": 0.7219333777264668, "peak_memory_bytes": 155676672}, "tuning": null, "bias": 0.2407880130250989, "weights": null, "warnings": [], "columns": [{"name": null, "position": 0, "type": "number"}, {"name": null, "position": 1, "type": "number"}]}','2026-12-30T10:24:51.708Z',1);
INSERT INTO "model_versions" VALUES('text',1,'eddcf9b176c344db951b04e97851b7cf','artifacts/text-cc25b322b66749658c01e5a7f554e9c2.joblib','cd3c42e2cdeb2853418715ee4919cc421891dda78828f5b5ad71f3c893a6ea19',2437,'{"task": "classification", "kernel": {"type": "spectrum", "normalize": true, "k": 3}, "loss": "hinge", "C": 1.0, "nu": null, "epsilon": null, "probability": false, "scale": "none", "classes": [0, 1], "positive": null, "n_features": 0, "n_support_vectors": 4, "n_samples": 4, "metrics": {"train": {"accuracy": 1.0, "balanced_accuracy": 1.0, "macro_f1": 1.0, "precision": 1.0, "recall": 1.0, "positive": 1, "baseline": {"accuracy": 0.5, "balanced_accuracy": 0.5, "macro_f1": 0.3333333333333333}, "classes": [0, 1], "f1": [1.0, 1.0], "confusion_matrix": [[2, 0], [0, 2]]}}, "solver": {"name": "block", "converged": true, "iterations": 8, "seconds": 0.009281090002332348, "kkt_gap": 0.0008927866820048758, "dual_objective": -1.4775920223387857, "duality_gap": 0.0007821131211118159, "margin": 1.1631634599406564, "peak_memory_bytes": 153325568}, "tuning": null, "bias": 0.26126217479895536, "weights": null, "warnings": [], "columns": [{"name": null, "position": 0, "type": "text"}]}','2026-12-30T10:24:51.774Z',1);
INSERT INTO "model_versions" VALUES('readings',1,'1a0aee4996f845e4beba81b6fa613d94','artifacts/readings-ea2e52034a874b2490265fc7563a9c36.joblib','21548875a861507533d0fc049ce81b5389ac795b69d61fdfb8dfb73b754c55e1',3321,'{"task": "classification", "kernel": {"type": "rbf", "gamma": 0.12430080795525174}, "loss": "hinge", "C": 1.0, "nu": null, "epsilon": null, "probability": false, "scale": "standard", "classes": ["far", "near"], "positive": null, "n_features": 7, "n_support_vectors": 2, "n_samples": 2, "metrics": {"train": {"accuracy": 1.0, "balanced_accuracy": 1.0, "macro_f1": 1.0, "precision": 1.0, "recall": 1.0, "positive": "near", "baseline": {"accuracy": 0.5, "balanced_accuracy": 0.5, "macro_f1": 0.3333333333333333}, "classes": ["far", "near"], "f1": [1.0, 1.0], "confusion_matrix": [[1, 0], [0, 1]]}}, "solver": {"name": "block", "converged": true, "iterations": 1, "seconds": 0.008061666998401051, "kkt_gap": 0.0, "dual_objective": -1.0183156388887342, "duality_gap": 0.0, "margin": 1.4273453403880745, "peak_memory_bytes": 153264128}, "tuning": null, "bias": 0.0, "weights": null, "warnings": [{"code": "unit_removed", "message": "X column ''share'' has ''%'' beside its numbers, which were read without it."}], "columns": [{"name": "km", "position": 0, "type": "number", "reading": {"decimal": ",", "thousands": "."}}, {"name": "share", "position": 1, "type": "number", "reading": {"decimal": ",", "unit": "%"}}, {"name": "born", "position": 2, "type": "date", "features": ["days", "day_sin", "day_cos"], "reading": {"date_order": "dmy", "short_years": [1937, 2036], "utc_offset": "+11:00"}}, {"name": "v", "position": 3, "type": "vector", "size": 2}]}','2026-12-30T10:24:52.070Z',1);
INSERT INTO "model_versions" VALUES('bounded',1,'ea78c2b9cd374a5c9dedc7136bbc1893','artifacts/bounded-b15c4d069edd45ad8f41e56e3bbc3227.joblib','128a63590ea427feb414230ca91e6c1a8986ee77007808527de5306789a330c4',5359,'{"task": "classification", "kernel": {"type": "sum", "kernels": [{"type": "rbf", "gamma": 0.9569377990430624}, {"type": "spectrum", "normalize": true, "ignore_case": true, "pad": true, "k": 3, "columns": ["note"]}], "weights": [1.0, 1.0]}, "loss": "hinge", "C": 1.0, "nu": null, "epsilon": null, "probability": true, "scale": "standard", "classes": [0, 1], "positive": 0, "n_features": 5, "n_support_vectors": 20, "n_samples": 20, "metrics": {"train": {"accuracy": 1.0, "balanced_accuracy": 1.0, "macro_f1": 1.0, "precision": 1.0, "recall": 1.0, "positive": 0, "baseline": {"accuracy": 0.5, "balanced_accuracy": 0.5, "macro_f1": 0.3333333333333333}, "classes": [0, 1], "f1": [1.0, 1.0], "confusion_matrix": [[10, 0], [0, 10]]}}, "solver": {"name": "block", "converged": true, "iterations": 229, "seconds": 0.04282468600285938, "kkt_gap": 0.0009219624680111282, "dual_objective": -1.7543991539881858, "duality_gap": 0.002809342547255378, "margin": 1.0679698690585395, "peak_memory_bytes": 154992640}, "tuning": null, "bias": 0.006572214836146284, "weights": null, "warnings": [], "columns": [{"name": "size", "position": 0, "type": "number"}, {"name": "same", "position": 1, "type": "number"}, {"name": "note", "position": 2, "type": "text"}, {"name": "day", "position": 3, "type": "date", "features": ["days", "week_sin", "week_cos"], "reading": {"date_order": null, "short_years": [1937, 2036], "utc_offset": "+00:00"}}]}','2026-12-30T10:24:52.170Z',1);
INSERT INTO "model_versions" VALUES('learned',1,'8ea68d6dea74433ca5d1edb52fe32021','artifacts/learned-702e102b3cd34efeb6ed457a1e0c3aca.joblib','3ec020d770b05d1b63ba6aef0c79995e1dff754e0a1150e77d5e46a2d2948e2e',11883,'{"task": "regression", "kernel": {"type": "learned"}, "loss": "squared", "C": 5337.453571685313, "nu": null, "epsilon": null, "probability": false, "scale": "standard", "classes": null, "positive": null, "n_features": 7, "n_support_vectors": 5, "n_samples": 5, "metrics": {"train": {"r2": 0.9998699873059977, "mae": 0.012685498032320641, "rmse": 0.014120462723362337, "baseline": {"r2": 0.0, "mae": 1.02, "rmse": 1.2383860464330174}}}, "solver": {"name": "block", "converged": true, "iterations": 1, "seconds": 0.1456168999975489, "kkt_gap": 3.139762755344222e-14, "dual_objective": -133.43592749170915, "duality_gap": 1.5709455913895909e-24, "margin": null, "peak_memory_bytes": 157884416}, "tuning": null, "bias": 4.134126424141761, "weights": null, "warnings": [{"code": "unlabelled_rows", "message": "Rows left out for having no label: 1, the first at X row 3, column ''price''."}, {"code": "missing_values", "message": "Values are missing (1 in column ''rooms''), the first at X row 1. A missing number or date takes the training median; a missing category matches no named one; a missing text is empty."}], "importances": [{"column": "rooms", "share": 0.5875057042062384}, {"column": "lift", "share": 0.25007064446462185}, {"column": "town", "share": 0.1448393563861957}, {"column": "sold", "share": 0.016131473871260623}, {"column": "at", "share": 0.0014528210716834545}], "columns": [{"name": "town", "position": 0, "type": "category", "categories": ["Bergen", "Oslo"]}, {"name": "rooms", "position": 1, "type": "number"}, {"name": "lift", "position": 2, "type": "boolean"}, {"name": "sold", "position": 3, "type": "date", "features": ["days"], "reading": {"date_order": null, "short_years": [1937, 2036], "utc_offset": "+00:00"}}, {"name": "at", "position": 4, "type": "time", "features": ["day_sin", "day_cos"], "reading": {"utc_offset": "+00:00"}}]}','2026-12-30T10:24:52.373Z',1);
INSERT INTO "model_versions" VALUES('learned-text',1,'35ef834353c4476798cdf1b62bc3da11','artifacts/learned-text-8ad78e0aca3a4f8fb364a67e6d803693.joblib','8d8f4d5116dd340f7b225026f9f955d2b32098700f1b64c827c5b657c976f2c8',11177,'{"task": "classification", "kernel": {"type": "learned"}, "loss": "squared", "C": 0.3893626103820508, "nu": null, "epsilon": null, "probability": false, "scale": "standard", "classes": [0, 1, 2], "positive": null, "n_features": 5, "n_support_vectors": 20, "n_samples": 20, "metrics": {"train": {"accuracy": 0.4, "balanced_accuracy": 0.38095238095238093, "macro_f1": 0.3137254901960784, "precision": 0.26666666666666666, "recall": 0.38095238095238093, "positive": null, "baseline": {"accuracy": 0.35, "balanced_accuracy": 0.3333333333333333, "macro_f1": 0.1728395061728395}, "classes": [0, 1, 2], "f1": [0.47058823529411764, 0.47058823529411764, 0.0], "confusion_matrix": [[4, 3, 0], [3, 4, 0], [3, 3, 0]]}}, "solver": {"name": "block", "converged": true, "iterations": 1, "seconds": 0.20832921900000656, "kkt_gap": 7.771561172376096e-16, "dual_objective": -10.036132875997977, "duality_gap": 5.423169119566825e-31, "margin": null, "peak_memory_bytes": 158269440}, "tuning": null, "bias": [0.004921577769798763, -0.04906693986717861, -0.05398851763697737], "weights": null, "warnings": [{"code": "class_not_learned", "message": "The model gets every training row of class 2 wrong. Try a larger C, another kernel, or class_weight \"balanced\" if the class is rare."}], "importances": [{"column": "note", "share": 0.9991924817506588}, {"column": "size", "share": 0.0006391817464264578}, {"column": "day", "share": 0.00016833650291468355}, {"column": "same", "share": 0.0}], "columns": [{"name": "size", "position": 0, "type": "number"}, {"name": "same", "position": 1, "type": "number"}, {"name": "note", "position": 2, "type": "text"}, {"name": "day", "position": 3, "type": "date", "features": ["days", "week_sin", "week_cos"], "reading": {"date_order": null, "short_years": [1937, 2036], "utc_offset": "+00:00"}}]}','2026-12-30T10:24:52.643Z',1);
INSERT INTO "model_versions" VALUES('sparse',1,'8cacc5faa360482ba6b1d9fc28c96eb1','artifacts/sparse-33d4ff1adc1641da854c218c7e730e65.joblib','b8936b2c29696efb20bd72c2eead1f6f2b7d495d3248495117eaad496a29493d',4846,'{"task": "classification", "kernel": {"type": "rbf", "gamma": 0.23474228279295248}, "loss": "hinge", "C": 1.0, "nu": null, "epsilon": null, "probability": false, "scale": "standard", "classes": [-1, 1], "positive": null, "n_features": 40, "n_support_vectors": 4, "n_samples": 4, "metrics": {"train": {"accuracy": 1.0, "balanced_accuracy": 1.0, "macro_f1": 1.0, "precision": 1.0, "recall": 1.0, "positive": 1, "baseline": {"accuracy": 0.5, "balanced_accuracy": 0.5, "macro_f1": 0.3333333333333333}, "classes": [-1, 1], "f1": [1.0, 1.0], "confusion_matrix": [[2, 0], [0, 2]]}}, "solver": {"name": "block", "converged": true, "iterations": 6, "seconds": 0.01165219999893452, "kkt_gap": 0.0005056077498361011, "dual_objective": -1.9079248380873943, "duality_gap": 0.00011134208502989716, "margin": 1.1004148784029215, "peak_memory_bytes": 153735168}, "tuning": null, "bias": 0.09122619525445304, "weights": null, "warnings": [], "columns": [{"name": null, "position": 0, "type": "number"}, {"name": null, "position": 1, "type": "number"}, {"name": null, "position": 2, "type": "number"}, {"name": null, "position": 3, "type": "number"}, {"name": null, "position": 4, "type": "number"}, {"name": null, "position": 5, "type": "number"}, {"name": null, "position": 6, "type": "number"}, {"name": null, "position": 7, "type": "number"}, {"name": null, "position": 8, "type": "number"}, {"name": null, "position": 9, "type": "number"}, {"name": null, "position": 10, "type": "number"}, {"name": null, "position": 11, "type": "number"}, {"name": null, "position": 12, "type": "number"}, {"name": null, "position": 13, "type": "number"}, {"name": null, "position": 14, "type": "number"}, {"name": null, "position": 15, "type": "number"}, {"name": null, "position": 16, "type": "number"}, {"name": null, "position": 17, "type": "number"}, {"name": null, "position": 18, "type": "number"}, {"name": null, "position": 19, "type": "number"}, {"name": null, "position": 20, "type": "number"}, {"name": null, "position": 21, "type": "number"}, {"name": null, "position": 22, "type": "number"}, {"name": null, "position": 23, "type": "number"}, {"name": null, "position": 24, "type": "number"}, {"name": null, "position": 25, "type": "number"}, {"name": null, "position": 26, "type": "number"}, {"name": null, "position": 27, "type": "number"}, {"name": null, "position": 28, "type": "number"}, {"name": null, "position": 29, "type": "number"}, {"name": null, "position": 30, "type": "number"}, {"name": null, "position": 31, "type": "number"}, {"name": null, "position": 32, "type": "number"}, {"name": null, "position": 33, "type": "number"}, {"name": null, "position": 34, "type": "number"}, {"name": null, "position": 35, "type": "number"}, {"name": null, "position": 36, "type": "number"}, {"name": null, "position": 37, "type": "number"}, {"name": null, "position": 38, "type": "number"}, {"name": null, "position": 39, "type": "number"}]}','2026-12-30T10:24:52.951Z',1);
INSERT INTO "model_versions" VALUES('gate',1,'99cae47a6fd84a9ab25d9c20e94da098','artifacts/gate-cf3c945abc644314a28b3222dacca88e.joblib','8e91427e499ee3cba8f74b87e707fcaf77a30f2d4c3cb64f68d814b9343548a6',2724,'{"task": "classification", "kernel": {"type": "rbf", "gamma": 0.5000000000000001}, "loss": "hinge", "C": 1000.0, "nu": null, "epsilon": null, "probability": false, "scale": "standard", "classes": ["first-False", "first-True"], "positive": null, "n_features": 2, "n_support_vectors": 6, "n_samples": 6, "metrics": {"train": {"accuracy": 1.0, "balanced_accuracy": 1.0, "macro_f1": 1.0, "precision": 1.0, "recall": 1.0, "positive": "first-True", "baseline": {"accuracy": 0.5, "balanced_accuracy": 0.5, "macro_f1": 0.3333333333333333}, "classes": ["first-False", "first-True"], "f1": [1.0, 1.0], "confusion_matrix": [[3, 0], [0, 3]]}}, "solver": {"name": "block", "converged": true, "iterations": 15, "seconds": 0.007878422999056056, "kkt_gap": 0.0006393663828394569, "dual_objective": -3.8374886277816422, "duality_gap": 0.6442155745900213, "margin": 0.7219213513266531, "peak_memory_bytes": 152805376}, "tuning": null, "bias": 0.24082362610869104, "weights": null, "warnings": [], "columns": [{"name": null, "position": 0, "type": "number"}, {"name": null, "position": 1, "type": "number"}]}','2026-12-30T10:24:53.025Z',1);
INSERT INTO "model_versions" VALUES('gate',2,'93496747a6bb4b059ae506d5becc4e83','artifacts/gate-1312aeb4f9c045a8af20ff093e593c12.joblib','e6ade632f1bee2cb65886e6ab8d766046475916899061f1a3ff2f89423d238e9',2724,'{"task": "classification", "kernel": {"type": "rbf", "gamma": 0.5000000000000001}, "loss": "hinge", "C": 1000.0, "nu": null, "epsilon": null, "probability": false, "scale": "standard", "classes": ["second-False", "second-True"], "positive": null, "n_features": 2, "n_support_vectors": 6, "n_samples": 6, "metrics": {"train": {"accuracy": 1.0, "balanced_accuracy": 1.0, "macro_f1": 1.0, "precision": 1.0, "recall": 1.0, "positive": "second-True", "baseline": {"accuracy": 0.5, "balanced_accuracy": 0.5, "macro_f1": 0.3333333333333333}, "classes": ["second-False", "second-True"], "f1": [1.0, 1.0], "confusion_matrix": [[3, 0], [0, 3]]}}, "solver": {"name": "block", "converged": true, "iterations": 15, "seconds": 0.010268109002936399, "kkt_gap": 0.0006393663828394569, "dual_objective": -3.8374886277816422, "duality_gap": 0.6442155745900213, "margin": 0.7219213513266531, "peak_memory_bytes": 152739840}, "tuning": null, "bias": 0.24082362610869104, "weights": null, "warnings": [], "columns": [{"name": null, "position": 0, "type": "number"}, {"name": null, "position": 1, "type": "number"}]}','2026-12-30T10:24:53.098Z',1);
INSERT INTO "model_versions" VALUES('gate',3,'1d12841459e44f1981fd3ea9c388387a','artifacts/gate-5f2cca6283114b7dae496d63d13ffd31.joblib','e62826e70d450f4ac3655135bb7133dbb04a3e1c30c8517d5271840e364de96c',2724,'{"task": "classification", "kernel": {"type": "rbf", "gamma": 0.5000000000000001}, "loss": "hinge", "C": 1000.0, "nu": null, "epsilon": null, "probability": false, "scale": "standard", "classes": ["inactive-False", "inactive-True"], "positive": null, "n_features": 2, "n_support_vectors": 6, "n_samples": 6, "metrics": {"train": {"accuracy": 1.0, "balanced_accuracy": 1.0, "macro_f1": 1.0, "precision": 1.0, "recall": 1.0, "positive": "inactive-True", "baseline": {"accuracy": 0.5, "balanced_accuracy": 0.5, "macro_f1": 0.3333333333333333}, "classes": ["inactive-False", "inactive-True"], "f1": [1.0, 1.0], "confusion_matrix": [[3, 0], [0, 3]]}}, "solver": {"name": "block", "converged": true, "iterations": 15, "seconds": 0.007644235000043409, "kkt_gap": 0.0006393663828394569, "dual_objective": -3.8374886277816422, "duality_gap": 0.6442155745900213, "margin": 0.7219213513266531, "peak_memory_bytes": 152805376}, "tuning": null, "bias": 0.24082362610869104, "weights": null, "warnings": [], "columns": [{"name": null, "position": 0, "type": "number"}, {"name": null, "position": 1, "type": "number"}]}','2026-12-30T10:24:53.162Z',0);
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
INSERT INTO "operation_outputs" VALUES('daceff842e8e4e30adf3182bd4c6c174',1,'run','null',NULL,NULL,1798626290991,1798626291047,'portable_json','kernelsvm',1798626291000);
INSERT INTO "operation_outputs" VALUES('9477bc98c61f485b9ac2315b25aac295',1,'run','null',NULL,NULL,1798626291111,1798626291150,'portable_json','kernelsvm',1798626291000);
INSERT INTO "operation_outputs" VALUES('b9008448bc1e4d02a906cf84355f2f34',1,'run','null',NULL,NULL,1798626291180,1798626291217,'portable_json','kernelsvm',1798626291000);
INSERT INTO "operation_outputs" VALUES('3fc3e7ab66a445699f58ffce945b6cf8',1,'run','null',NULL,NULL,1798626291244,1798626291284,'portable_json','kernelsvm',1798626291000);
INSERT INTO "operation_outputs" VALUES('d1391cb5b7dc4b828afc749262b6741b',1,'run','null',NULL,NULL,1798626291319,1798626291393,'portable_json','kernelsvm',1798626291000);
INSERT INTO "operation_outputs" VALUES('b492449622394f5a83544452806d4cd6',1,'run','null',NULL,NULL,1798626291428,1798626291566,'portable_json','kernelsvm',1798626291000);
INSERT INTO "operation_outputs" VALUES('94d7662f903d44c780f27c6535be00d0',1,'run','null',NULL,NULL,1798626291594,1798626291631,'portable_json','kernelsvm',1798626291000);
INSERT INTO "operation_outputs" VALUES('cfabfec750fc46bfbe90af297aba9cbd',1,'run','null',NULL,NULL,1798626291657,1798626291713,'portable_json','kernelsvm',1798626291000);
INSERT INTO "operation_outputs" VALUES('eddcf9b176c344db951b04e97851b7cf',1,'run','null',NULL,NULL,1798626291739,1798626291779,'portable_json','kernelsvm',1798626291000);
INSERT INTO "operation_outputs" VALUES('1a0aee4996f845e4beba81b6fa613d94',1,'run','null',NULL,NULL,1798626292037,1798626292075,'portable_json','kernelsvm',1798626292000);
INSERT INTO "operation_outputs" VALUES('ea78c2b9cd374a5c9dedc7136bbc1893',1,'run','null',NULL,NULL,1798626292102,1798626292175,'portable_json','kernelsvm',1798626292000);
INSERT INTO "operation_outputs" VALUES('8ea68d6dea74433ca5d1edb52fe32021',1,'run','null',NULL,NULL,1798626292203,1798626292378,'portable_json','kernelsvm',1798626292000);
INSERT INTO "operation_outputs" VALUES('35ef834353c4476798cdf1b62bc3da11',1,'run','null',NULL,NULL,1798626292408,1798626292647,'portable_json','kernelsvm',1798626292000);
INSERT INTO "operation_outputs" VALUES('8cacc5faa360482ba6b1d9fc28c96eb1',1,'run','null',NULL,NULL,1798626292913,1798626292957,'portable_json','kernelsvm',1798626292000);
INSERT INTO "operation_outputs" VALUES('99cae47a6fd84a9ab25d9c20e94da098',1,'run','null',NULL,NULL,1798626292990,1798626293030,'portable_json','kernelsvm',1798626293000);
INSERT INTO "operation_outputs" VALUES('93496747a6bb4b059ae506d5becc4e83',1,'run','null',NULL,NULL,1798626293057,1798626293103,'portable_json','kernelsvm',1798626293000);
INSERT INTO "operation_outputs" VALUES('1d12841459e44f1981fd3ea9c388387a',1,'run','null',NULL,NULL,1798626293127,1798626293166,'portable_json','kernelsvm',1798626293000);
INSERT INTO "operation_outputs" VALUES('c9404f1f574242d9930a2695de4f8e4b',1,'run','null',NULL,NULL,1798626293230,1798626294260,'portable_json','kernelsvm',1798626294000);
INSERT INTO "operation_outputs" VALUES('64cd2fd49eef477ba051e2ecfd02fa05',1,'run','null',NULL,NULL,1798626294287,1798626294336,'portable_json','kernelsvm',1798626294000);
INSERT INTO "operation_outputs" VALUES('adc27dfe52c94536b1e4ea2ace705211',1,'run','null',NULL,NULL,1798626294401,1798626294462,'portable_json','kernelsvm',1798626294000);
INSERT INTO "operation_outputs" VALUES('499917cea9454250b6a788513c90074f',1,'run','null',NULL,NULL,1798626294539,1798626294587,'portable_json','kernelsvm',1798626294000);
INSERT INTO "operation_outputs" VALUES('52767cbac5be486c81cf9f98366e333e',1,'run','null',NULL,NULL,1798626294631,1798626294671,'portable_json','kernelsvm',1798626294000);
INSERT INTO "operation_outputs" VALUES('9ee4355d6ff14333adefc9307cb5e8f7',1,'run','null',NULL,NULL,1798626294727,1798626294769,'portable_json','kernelsvm',1798626294000);
INSERT INTO "operation_outputs" VALUES('301740639d3240bb989fd6ee2eaf5e3b',1,'run','null',NULL,NULL,1798626294811,1798626294850,'portable_json','kernelsvm',1798626294000);
INSERT INTO "operation_outputs" VALUES('4aa7603fcc4f4d86b0d376a061b6bf14',1,'run','null',NULL,NULL,1798626294896,1798626294938,'portable_json','kernelsvm',1798626294000);
INSERT INTO "operation_outputs" VALUES('ce9963eb9d1e47949bf5f7b2abbc934a',1,'run','null',NULL,NULL,1798626294985,1798626295024,'portable_json','kernelsvm',1798626295000);
INSERT INTO "operation_outputs" VALUES('4b087c689e154ff882fd396c50243427',1,'run','null',NULL,NULL,1798626295072,1798626295111,'portable_json','kernelsvm',1798626295000);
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
INSERT INTO "queues" VALUES('8B02BC2CEF6BABBBE1D80AC281A3AAC5','fits',NULL,2,NULL,NULL,1,0,1.0,1798626289000,1798626289968,'kernelsvm',NULL,NULL,NULL,NULL);
INSERT INTO "queues" VALUES('14A2F16BD37A1060F3C2E8FDE036CCA6','quick_fits',NULL,2,NULL,NULL,1,0,1.0,1798626289000,1798626289980,'kernelsvm',NULL,NULL,NULL,NULL);
INSERT INTO "queues" VALUES('DECB072FD77D899A8A4365995F717452','legs',NULL,1,NULL,NULL,1,0,1.0,1798626289000,1798626289984,'kernelsvm',NULL,NULL,NULL,NULL);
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
INSERT INTO "workflow_input" VALUES('daceff842e8e4e30adf3182bd4c6c174','{"namedArgs":{},"positionalArgs":["daceff842e8e4e30adf3182bd4c6c174"]}',1798626286000);
INSERT INTO "workflow_input" VALUES('9477bc98c61f485b9ac2315b25aac295','{"namedArgs":{},"positionalArgs":["9477bc98c61f485b9ac2315b25aac295"]}',1798626291000);
INSERT INTO "workflow_input" VALUES('b9008448bc1e4d02a906cf84355f2f34','{"namedArgs":{},"positionalArgs":["b9008448bc1e4d02a906cf84355f2f34"]}',1798626291000);
INSERT INTO "workflow_input" VALUES('3fc3e7ab66a445699f58ffce945b6cf8','{"namedArgs":{},"positionalArgs":["3fc3e7ab66a445699f58ffce945b6cf8"]}',1798626291000);
INSERT INTO "workflow_input" VALUES('d1391cb5b7dc4b828afc749262b6741b','{"namedArgs":{},"positionalArgs":["d1391cb5b7dc4b828afc749262b6741b"]}',1798626291000);
INSERT INTO "workflow_input" VALUES('b492449622394f5a83544452806d4cd6','{"namedArgs":{},"positionalArgs":["b492449622394f5a83544452806d4cd6"]}',1798626291000);
INSERT INTO "workflow_input" VALUES('94d7662f903d44c780f27c6535be00d0','{"namedArgs":{},"positionalArgs":["94d7662f903d44c780f27c6535be00d0"]}',1798626291000);
INSERT INTO "workflow_input" VALUES('cfabfec750fc46bfbe90af297aba9cbd','{"namedArgs":{},"positionalArgs":["cfabfec750fc46bfbe90af297aba9cbd"]}',1798626291000);
INSERT INTO "workflow_input" VALUES('eddcf9b176c344db951b04e97851b7cf','{"namedArgs":{},"positionalArgs":["eddcf9b176c344db951b04e97851b7cf"]}',1798626291000);
INSERT INTO "workflow_input" VALUES('1a0aee4996f845e4beba81b6fa613d94','{"namedArgs":{},"positionalArgs":["1a0aee4996f845e4beba81b6fa613d94"]}',1798626292000);
INSERT INTO "workflow_input" VALUES('ea78c2b9cd374a5c9dedc7136bbc1893','{"namedArgs":{},"positionalArgs":["ea78c2b9cd374a5c9dedc7136bbc1893"]}',1798626292000);
INSERT INTO "workflow_input" VALUES('8ea68d6dea74433ca5d1edb52fe32021','{"namedArgs":{},"positionalArgs":["8ea68d6dea74433ca5d1edb52fe32021"]}',1798626292000);
INSERT INTO "workflow_input" VALUES('35ef834353c4476798cdf1b62bc3da11','{"namedArgs":{},"positionalArgs":["35ef834353c4476798cdf1b62bc3da11"]}',1798626292000);
INSERT INTO "workflow_input" VALUES('8cacc5faa360482ba6b1d9fc28c96eb1','{"namedArgs":{},"positionalArgs":["8cacc5faa360482ba6b1d9fc28c96eb1"]}',1798626292000);
INSERT INTO "workflow_input" VALUES('99cae47a6fd84a9ab25d9c20e94da098','{"namedArgs":{},"positionalArgs":["99cae47a6fd84a9ab25d9c20e94da098"]}',1798626292000);
INSERT INTO "workflow_input" VALUES('93496747a6bb4b059ae506d5becc4e83','{"namedArgs":{},"positionalArgs":["93496747a6bb4b059ae506d5becc4e83"]}',1798626293000);
INSERT INTO "workflow_input" VALUES('1d12841459e44f1981fd3ea9c388387a','{"namedArgs":{},"positionalArgs":["1d12841459e44f1981fd3ea9c388387a"]}',1798626293000);
INSERT INTO "workflow_input" VALUES('c9404f1f574242d9930a2695de4f8e4b','{"namedArgs":{},"positionalArgs":["c9404f1f574242d9930a2695de4f8e4b"]}',1798626293000);
INSERT INTO "workflow_input" VALUES('64cd2fd49eef477ba051e2ecfd02fa05','{"namedArgs":{},"positionalArgs":["64cd2fd49eef477ba051e2ecfd02fa05"]}',1798626294000);
INSERT INTO "workflow_input" VALUES('adc27dfe52c94536b1e4ea2ace705211','{"namedArgs":{},"positionalArgs":["adc27dfe52c94536b1e4ea2ace705211"]}',1798626294000);
INSERT INTO "workflow_input" VALUES('499917cea9454250b6a788513c90074f','{"namedArgs":{},"positionalArgs":["499917cea9454250b6a788513c90074f"]}',1798626294000);
INSERT INTO "workflow_input" VALUES('52767cbac5be486c81cf9f98366e333e','{"namedArgs":{},"positionalArgs":["52767cbac5be486c81cf9f98366e333e"]}',1798626294000);
INSERT INTO "workflow_input" VALUES('9ee4355d6ff14333adefc9307cb5e8f7','{"namedArgs":{},"positionalArgs":["9ee4355d6ff14333adefc9307cb5e8f7"]}',1798626294000);
INSERT INTO "workflow_input" VALUES('301740639d3240bb989fd6ee2eaf5e3b','{"namedArgs":{},"positionalArgs":["301740639d3240bb989fd6ee2eaf5e3b"]}',1798626294000);
INSERT INTO "workflow_input" VALUES('4aa7603fcc4f4d86b0d376a061b6bf14','{"namedArgs":{},"positionalArgs":["4aa7603fcc4f4d86b0d376a061b6bf14"]}',1798626294000);
INSERT INTO "workflow_input" VALUES('ce9963eb9d1e47949bf5f7b2abbc934a','{"namedArgs":{},"positionalArgs":["ce9963eb9d1e47949bf5f7b2abbc934a"]}',1798626294000);
INSERT INTO "workflow_input" VALUES('4b087c689e154ff882fd396c50243427','{"namedArgs":{},"positionalArgs":["4b087c689e154ff882fd396c50243427"]}',1798626295000);
INSERT INTO "workflow_input" VALUES('8241d644c57c4fde9d33cebdbb785ed3','{"namedArgs":{},"positionalArgs":["8241d644c57c4fde9d33cebdbb785ed3"]}',1798626298000);
INSERT INTO "workflow_input" VALUES('5692cbece4c3469faa500294cbf362ab','{"namedArgs":{},"positionalArgs":["5692cbece4c3469faa500294cbf362ab"]}',1798626298000);
INSERT INTO "workflow_input" VALUES('b8afc0756fd04178b6a637f391f9ee78','{"namedArgs":{},"positionalArgs":["b8afc0756fd04178b6a637f391f9ee78"]}',1798626298000);
CREATE TABLE workflow_output (
    workflow_uuid TEXT NOT NULL PRIMARY KEY,
    output TEXT,
    error TEXT,
    retention_timestamp INTEGER NOT NULL DEFAULT (strftime('%s','now') * 1000)
);
INSERT INTO "workflow_output" VALUES('daceff842e8e4e30adf3182bd4c6c174','null',NULL,1798626291000);
INSERT INTO "workflow_output" VALUES('9477bc98c61f485b9ac2315b25aac295','null',NULL,1798626291000);
INSERT INTO "workflow_output" VALUES('b9008448bc1e4d02a906cf84355f2f34','null',NULL,1798626291000);
INSERT INTO "workflow_output" VALUES('3fc3e7ab66a445699f58ffce945b6cf8','null',NULL,1798626291000);
INSERT INTO "workflow_output" VALUES('d1391cb5b7dc4b828afc749262b6741b','null',NULL,1798626291000);
INSERT INTO "workflow_output" VALUES('b492449622394f5a83544452806d4cd6','null',NULL,1798626291000);
INSERT INTO "workflow_output" VALUES('94d7662f903d44c780f27c6535be00d0','null',NULL,1798626291000);
INSERT INTO "workflow_output" VALUES('cfabfec750fc46bfbe90af297aba9cbd','null',NULL,1798626291000);
INSERT INTO "workflow_output" VALUES('eddcf9b176c344db951b04e97851b7cf','null',NULL,1798626291000);
INSERT INTO "workflow_output" VALUES('1a0aee4996f845e4beba81b6fa613d94','null',NULL,1798626292000);
INSERT INTO "workflow_output" VALUES('ea78c2b9cd374a5c9dedc7136bbc1893','null',NULL,1798626292000);
INSERT INTO "workflow_output" VALUES('8ea68d6dea74433ca5d1edb52fe32021','null',NULL,1798626292000);
INSERT INTO "workflow_output" VALUES('35ef834353c4476798cdf1b62bc3da11','null',NULL,1798626292000);
INSERT INTO "workflow_output" VALUES('8cacc5faa360482ba6b1d9fc28c96eb1','null',NULL,1798626292000);
INSERT INTO "workflow_output" VALUES('99cae47a6fd84a9ab25d9c20e94da098','null',NULL,1798626293000);
INSERT INTO "workflow_output" VALUES('93496747a6bb4b059ae506d5becc4e83','null',NULL,1798626293000);
INSERT INTO "workflow_output" VALUES('1d12841459e44f1981fd3ea9c388387a','null',NULL,1798626293000);
INSERT INTO "workflow_output" VALUES('c9404f1f574242d9930a2695de4f8e4b','null',NULL,1798626294000);
INSERT INTO "workflow_output" VALUES('64cd2fd49eef477ba051e2ecfd02fa05','null',NULL,1798626294000);
INSERT INTO "workflow_output" VALUES('adc27dfe52c94536b1e4ea2ace705211','null',NULL,1798626294000);
INSERT INTO "workflow_output" VALUES('499917cea9454250b6a788513c90074f','null',NULL,1798626294000);
INSERT INTO "workflow_output" VALUES('52767cbac5be486c81cf9f98366e333e','null',NULL,1798626294000);
INSERT INTO "workflow_output" VALUES('9ee4355d6ff14333adefc9307cb5e8f7','null',NULL,1798626294000);
INSERT INTO "workflow_output" VALUES('301740639d3240bb989fd6ee2eaf5e3b','null',NULL,1798626294000);
INSERT INTO "workflow_output" VALUES('4aa7603fcc4f4d86b0d376a061b6bf14','null',NULL,1798626294000);
INSERT INTO "workflow_output" VALUES('ce9963eb9d1e47949bf5f7b2abbc934a','null',NULL,1798626295000);
INSERT INTO "workflow_output" VALUES('4b087c689e154ff882fd396c50243427','null',NULL,1798626295000);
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
INSERT INTO "workflow_status" VALUES('daceff842e8e4e30adf3182bd4c6c174','SUCCESS','train',NULL,NULL,NULL,NULL,NULL,NULL,'478e53072bf148459c77a143fe434d80',1798626286000,1798626291000,'1',NULL,NULL,NULL,1,'quick_fits',NULL,NULL,NULL,1798626290000,NULL,0,NULL,NULL,NULL,NULL,'portable_json',NULL,0,0,1798626291000,'null',NULL,NULL,0,'kernelsvm','e2a1dca1-4e57-40f4-95d1-7310baa29330',NULL,NULL,NULL,NULL,NULL);
INSERT INTO "workflow_status" VALUES('9477bc98c61f485b9ac2315b25aac295','SUCCESS','train',NULL,NULL,NULL,NULL,NULL,NULL,'478e53072bf148459c77a143fe434d80',1798626291000,1798626291000,'1',NULL,NULL,NULL,1,'quick_fits',NULL,NULL,NULL,1798626291000,NULL,0,NULL,NULL,NULL,NULL,'portable_json',NULL,0,0,1798626291000,'null',NULL,NULL,0,'kernelsvm','cbb5914a-bbb7-43e6-9bb4-e0acf498a352',NULL,NULL,NULL,NULL,NULL);
INSERT INTO "workflow_status" VALUES('b9008448bc1e4d02a906cf84355f2f34','SUCCESS','train',NULL,NULL,NULL,NULL,NULL,NULL,'478e53072bf148459c77a143fe434d80',1798626291000,1798626291000,'1',NULL,NULL,NULL,1,'quick_fits',NULL,NULL,NULL,1798626291000,NULL,0,NULL,NULL,NULL,NULL,'portable_json',NULL,0,0,1798626291000,'null',NULL,NULL,0,'kernelsvm','7d672d94-a5bd-4899-8166-3f61b974c7c8',NULL,NULL,NULL,NULL,NULL);
INSERT INTO "workflow_status" VALUES('3fc3e7ab66a445699f58ffce945b6cf8','SUCCESS','train',NULL,NULL,NULL,NULL,NULL,NULL,'478e53072bf148459c77a143fe434d80',1798626291000,1798626291000,'1',NULL,NULL,NULL,1,'quick_fits',NULL,NULL,NULL,1798626291000,NULL,0,NULL,NULL,NULL,NULL,'portable_json',NULL,0,0,1798626291000,'null',NULL,NULL,0,'kernelsvm','59516eb5-15bf-4e4e-9628-cd67dd63b182',NULL,NULL,NULL,NULL,NULL);
INSERT INTO "workflow_status" VALUES('d1391cb5b7dc4b828afc749262b6741b','SUCCESS','train',NULL,NULL,NULL,NULL,NULL,NULL,'478e53072bf148459c77a143fe434d80',1798626291000,1798626291000,'1',NULL,NULL,NULL,1,'quick_fits',NULL,NULL,NULL,1798626291000,NULL,0,NULL,NULL,NULL,NULL,'portable_json',NULL,0,0,1798626291000,'null',NULL,NULL,0,'kernelsvm','701de63b-281c-4db2-a4fd-e16bfb2e3551',NULL,NULL,NULL,NULL,NULL);
INSERT INTO "workflow_status" VALUES('b492449622394f5a83544452806d4cd6','SUCCESS','train',NULL,NULL,NULL,NULL,NULL,NULL,'478e53072bf148459c77a143fe434d80',1798626291000,1798626291000,'1',NULL,NULL,NULL,1,'quick_fits',NULL,NULL,NULL,1798626291000,NULL,0,NULL,NULL,NULL,NULL,'portable_json',NULL,0,0,1798626291000,'null',NULL,NULL,0,'kernelsvm','0ba613fc-7051-4c8d-bc86-42ade35f6dce',NULL,NULL,NULL,NULL,NULL);
INSERT INTO "workflow_status" VALUES('94d7662f903d44c780f27c6535be00d0','SUCCESS','train',NULL,NULL,NULL,NULL,NULL,NULL,'478e53072bf148459c77a143fe434d80',1798626291000,1798626291000,'1',NULL,NULL,NULL,1,'quick_fits',NULL,NULL,NULL,1798626291000,NULL,0,NULL,NULL,NULL,NULL,'portable_json',NULL,0,0,1798626291000,'null',NULL,NULL,0,'kernelsvm','0a589081-e86e-4d3d-91a2-19c4c8d6d902',NULL,NULL,NULL,NULL,NULL);
INSERT INTO "workflow_status" VALUES('cfabfec750fc46bfbe90af297aba9cbd','SUCCESS','train',NULL,NULL,NULL,NULL,NULL,NULL,'478e53072bf148459c77a143fe434d80',1798626291000,1798626291000,'1',NULL,NULL,NULL,1,'quick_fits',NULL,NULL,NULL,1798626291000,NULL,0,NULL,NULL,NULL,NULL,'portable_json',NULL,0,0,1798626291000,'null',NULL,NULL,0,'kernelsvm','66792c50-b87b-4523-84c8-8fd5d22ac604',NULL,NULL,NULL,NULL,NULL);
INSERT INTO "workflow_status" VALUES('eddcf9b176c344db951b04e97851b7cf','SUCCESS','train',NULL,NULL,NULL,NULL,NULL,NULL,'478e53072bf148459c77a143fe434d80',1798626291000,1798626291000,'1',NULL,NULL,NULL,1,'quick_fits',NULL,NULL,NULL,1798626291000,NULL,0,NULL,NULL,NULL,NULL,'portable_json',NULL,0,0,1798626291000,'null',NULL,NULL,0,'kernelsvm','c6690d65-e5a8-4836-8b5e-0eb5a6992acf',NULL,NULL,NULL,NULL,NULL);
INSERT INTO "workflow_status" VALUES('1a0aee4996f845e4beba81b6fa613d94','SUCCESS','train',NULL,NULL,NULL,NULL,NULL,NULL,'478e53072bf148459c77a143fe434d80',1798626292000,1798626292000,'1',NULL,NULL,NULL,1,'quick_fits',NULL,NULL,NULL,1798626292000,NULL,0,NULL,NULL,NULL,NULL,'portable_json',NULL,0,0,1798626292000,'null',NULL,NULL,0,'kernelsvm','eef980a3-3538-4038-8481-a33027a89d6e',NULL,NULL,NULL,NULL,NULL);
INSERT INTO "workflow_status" VALUES('ea78c2b9cd374a5c9dedc7136bbc1893','SUCCESS','train',NULL,NULL,NULL,NULL,NULL,NULL,'478e53072bf148459c77a143fe434d80',1798626292000,1798626292000,'1',NULL,NULL,NULL,1,'quick_fits',NULL,NULL,NULL,1798626292000,NULL,0,NULL,NULL,NULL,NULL,'portable_json',NULL,0,0,1798626292000,'null',NULL,NULL,0,'kernelsvm','d0043bcc-2b9d-4928-970c-aa932b0e2a68',NULL,NULL,NULL,NULL,NULL);
INSERT INTO "workflow_status" VALUES('8ea68d6dea74433ca5d1edb52fe32021','SUCCESS','train',NULL,NULL,NULL,NULL,NULL,NULL,'478e53072bf148459c77a143fe434d80',1798626292000,1798626292000,'1',NULL,NULL,NULL,1,'quick_fits',NULL,NULL,NULL,1798626292000,NULL,0,NULL,NULL,NULL,NULL,'portable_json',NULL,0,0,1798626292000,'null',NULL,NULL,0,'kernelsvm','aa27146e-d0ad-413d-8337-653e0cb22ae8',NULL,NULL,NULL,NULL,NULL);
INSERT INTO "workflow_status" VALUES('35ef834353c4476798cdf1b62bc3da11','SUCCESS','train',NULL,NULL,NULL,NULL,NULL,NULL,'478e53072bf148459c77a143fe434d80',1798626292000,1798626292000,'1',NULL,NULL,NULL,1,'quick_fits',NULL,NULL,NULL,1798626292000,NULL,0,NULL,NULL,NULL,NULL,'portable_json',NULL,0,0,1798626292000,'null',NULL,NULL,0,'kernelsvm','b0379dee-2242-4034-bd83-5cad658806ce',NULL,NULL,NULL,NULL,NULL);
INSERT INTO "workflow_status" VALUES('8cacc5faa360482ba6b1d9fc28c96eb1','SUCCESS','train',NULL,NULL,NULL,NULL,NULL,NULL,'478e53072bf148459c77a143fe434d80',1798626292000,1798626292000,'1',NULL,NULL,NULL,1,'quick_fits',NULL,NULL,NULL,1798626292000,NULL,0,NULL,NULL,NULL,NULL,'portable_json',NULL,0,0,1798626292000,'null',NULL,NULL,0,'kernelsvm','9b27f212-ef65-437f-a458-e78a3f5e63a4',NULL,NULL,NULL,NULL,NULL);
INSERT INTO "workflow_status" VALUES('99cae47a6fd84a9ab25d9c20e94da098','SUCCESS','train',NULL,NULL,NULL,NULL,NULL,NULL,'478e53072bf148459c77a143fe434d80',1798626292000,1798626293000,'1',NULL,NULL,NULL,1,'quick_fits',NULL,NULL,NULL,1798626292000,NULL,0,NULL,NULL,NULL,NULL,'portable_json',NULL,0,0,1798626293000,'null',NULL,NULL,0,'kernelsvm','c293cbb3-3683-43fa-8c3e-8f64b7eb9fea',NULL,NULL,NULL,NULL,NULL);
INSERT INTO "workflow_status" VALUES('93496747a6bb4b059ae506d5becc4e83','SUCCESS','train',NULL,NULL,NULL,NULL,NULL,NULL,'478e53072bf148459c77a143fe434d80',1798626293000,1798626293000,'1',NULL,NULL,NULL,1,'quick_fits',NULL,NULL,NULL,1798626293000,NULL,0,NULL,NULL,NULL,NULL,'portable_json',NULL,0,0,1798626293000,'null',NULL,NULL,0,'kernelsvm','78392d02-3681-496d-b5c5-e24c2d69c316',NULL,NULL,NULL,NULL,NULL);
INSERT INTO "workflow_status" VALUES('1d12841459e44f1981fd3ea9c388387a','SUCCESS','train',NULL,NULL,NULL,NULL,NULL,NULL,'478e53072bf148459c77a143fe434d80',1798626293000,1798626293000,'1',NULL,NULL,NULL,1,'quick_fits',NULL,NULL,NULL,1798626293000,NULL,0,NULL,NULL,NULL,NULL,'portable_json',NULL,0,0,1798626293000,'null',NULL,NULL,0,'kernelsvm','f6afd653-9791-4927-bd39-2cc72cb55986',NULL,NULL,NULL,NULL,NULL);
INSERT INTO "workflow_status" VALUES('c9404f1f574242d9930a2695de4f8e4b','SUCCESS','train',NULL,NULL,NULL,NULL,NULL,NULL,'478e53072bf148459c77a143fe434d80',1798626293000,1798626294000,'1',NULL,NULL,NULL,1,'fits',NULL,NULL,NULL,1798626293000,NULL,0,NULL,NULL,NULL,NULL,'portable_json',NULL,0,0,1798626294000,'null',NULL,NULL,0,'kernelsvm','3c9f2911-71f7-45a8-a0b0-cc4a94e54782',NULL,NULL,NULL,NULL,NULL);
INSERT INTO "workflow_status" VALUES('64cd2fd49eef477ba051e2ecfd02fa05','SUCCESS','train',NULL,NULL,NULL,NULL,NULL,NULL,'478e53072bf148459c77a143fe434d80',1798626294000,1798626294000,'1',NULL,NULL,NULL,1,'quick_fits',NULL,NULL,NULL,1798626294000,NULL,0,NULL,NULL,NULL,NULL,'portable_json',NULL,0,0,1798626294000,'null',NULL,NULL,0,'kernelsvm','ff5dacda-a52a-4df2-9d92-5f3a04b3a314',NULL,NULL,NULL,NULL,NULL);
INSERT INTO "workflow_status" VALUES('adc27dfe52c94536b1e4ea2ace705211','SUCCESS','train',NULL,NULL,NULL,NULL,NULL,NULL,'478e53072bf148459c77a143fe434d80',1798626294000,1798626294000,'1',NULL,NULL,NULL,1,'quick_fits',NULL,NULL,NULL,1798626294000,NULL,0,NULL,NULL,NULL,NULL,'portable_json',NULL,0,0,1798626294000,'null',NULL,NULL,0,'kernelsvm','a12b925f-a3a6-4334-83ce-3027089e3381',NULL,NULL,NULL,NULL,NULL);
INSERT INTO "workflow_status" VALUES('499917cea9454250b6a788513c90074f','SUCCESS','train',NULL,NULL,NULL,NULL,NULL,NULL,'478e53072bf148459c77a143fe434d80',1798626294000,1798626294000,'1',NULL,NULL,NULL,1,'quick_fits',NULL,NULL,NULL,1798626294000,NULL,0,NULL,NULL,NULL,NULL,'portable_json',NULL,0,0,1798626294000,'null',NULL,NULL,0,'kernelsvm','38d02864-eed0-4b40-a569-5d6769471db1',NULL,NULL,NULL,NULL,NULL);
INSERT INTO "workflow_status" VALUES('52767cbac5be486c81cf9f98366e333e','SUCCESS','train',NULL,NULL,NULL,NULL,NULL,NULL,'478e53072bf148459c77a143fe434d80',1798626294000,1798626294000,'1',NULL,NULL,NULL,1,'quick_fits',NULL,NULL,NULL,1798626294000,NULL,0,NULL,NULL,NULL,NULL,'portable_json',NULL,0,0,1798626294000,'null',NULL,NULL,0,'kernelsvm','4ca50df2-0abf-4f1f-abc6-610c9b4e8413',NULL,NULL,NULL,NULL,NULL);
INSERT INTO "workflow_status" VALUES('9ee4355d6ff14333adefc9307cb5e8f7','SUCCESS','train',NULL,NULL,NULL,NULL,NULL,NULL,'478e53072bf148459c77a143fe434d80',1798626294000,1798626294000,'1',NULL,NULL,NULL,1,'quick_fits',NULL,NULL,NULL,1798626294000,NULL,0,NULL,NULL,NULL,NULL,'portable_json',NULL,0,0,1798626294000,'null',NULL,NULL,0,'kernelsvm','bcf50dc0-ed74-4881-9a6f-cec708f644a0',NULL,NULL,NULL,NULL,NULL);
INSERT INTO "workflow_status" VALUES('301740639d3240bb989fd6ee2eaf5e3b','SUCCESS','train',NULL,NULL,NULL,NULL,NULL,NULL,'478e53072bf148459c77a143fe434d80',1798626294000,1798626294000,'1',NULL,NULL,NULL,1,'quick_fits',NULL,NULL,NULL,1798626294000,NULL,0,NULL,NULL,NULL,NULL,'portable_json',NULL,0,0,1798626294000,'null',NULL,NULL,0,'kernelsvm','7627649d-b9f8-4406-b2e0-6a85fa17e1f3',NULL,NULL,NULL,NULL,NULL);
INSERT INTO "workflow_status" VALUES('4aa7603fcc4f4d86b0d376a061b6bf14','SUCCESS','train',NULL,NULL,NULL,NULL,NULL,NULL,'478e53072bf148459c77a143fe434d80',1798626294000,1798626294000,'1',NULL,NULL,NULL,1,'quick_fits',NULL,NULL,NULL,1798626294000,NULL,0,NULL,NULL,NULL,NULL,'portable_json',NULL,0,0,1798626294000,'null',NULL,NULL,0,'kernelsvm','92b55d8a-71ce-407a-af92-391db810a4a3',NULL,NULL,NULL,NULL,NULL);
INSERT INTO "workflow_status" VALUES('ce9963eb9d1e47949bf5f7b2abbc934a','SUCCESS','train',NULL,NULL,NULL,NULL,NULL,NULL,'478e53072bf148459c77a143fe434d80',1798626294000,1798626295000,'1',NULL,NULL,NULL,1,'quick_fits',NULL,NULL,NULL,1798626294000,NULL,0,NULL,NULL,NULL,NULL,'portable_json',NULL,0,0,1798626295000,'null',NULL,NULL,0,'kernelsvm','7ce7bbdc-ede8-4c18-8963-08967f28f726',NULL,NULL,NULL,NULL,NULL);
INSERT INTO "workflow_status" VALUES('4b087c689e154ff882fd396c50243427','SUCCESS','train',NULL,NULL,NULL,NULL,NULL,NULL,'478e53072bf148459c77a143fe434d80',1798626295000,1798626295000,'1',NULL,NULL,NULL,1,'quick_fits',NULL,NULL,NULL,1798626295000,NULL,0,NULL,NULL,NULL,NULL,'portable_json',NULL,0,0,1798626295000,'null',NULL,NULL,0,'kernelsvm','1423b2f0-c488-4386-84ac-8394680c2bc1',NULL,NULL,NULL,NULL,NULL);
INSERT INTO "workflow_status" VALUES('8241d644c57c4fde9d33cebdbb785ed3','CANCELLED','train',NULL,NULL,NULL,NULL,NULL,NULL,NULL,1798626298000,1798626298000,'1',NULL,NULL,NULL,0,'quick_fits',NULL,NULL,NULL,NULL,NULL,0,NULL,NULL,NULL,NULL,'portable_json',NULL,0,0,1798626298000,'null',NULL,NULL,0,'kernelsvm','c0309f67-e4e8-4776-a8a7-95de18ebf774',NULL,NULL,NULL,NULL,NULL);
INSERT INTO "workflow_status" VALUES('5692cbece4c3469faa500294cbf362ab','ENQUEUED','train',NULL,NULL,NULL,NULL,NULL,NULL,NULL,1798626298000,1798626298000,'1',NULL,NULL,NULL,0,'quick_fits',NULL,NULL,NULL,NULL,NULL,0,NULL,NULL,NULL,NULL,'portable_json',NULL,0,0,NULL,'null',NULL,NULL,0,'kernelsvm','f6d61c20-2b36-42a2-8562-c7b8d116c0a9',NULL,NULL,NULL,NULL,NULL);
INSERT INTO "workflow_status" VALUES('b8afc0756fd04178b6a637f391f9ee78','ENQUEUED','train',NULL,NULL,NULL,NULL,NULL,NULL,NULL,1798626298000,1798626298000,'1',NULL,NULL,NULL,0,'quick_fits',NULL,NULL,NULL,NULL,NULL,0,NULL,NULL,NULL,NULL,'portable_json',NULL,0,0,NULL,'null',NULL,NULL,0,'kernelsvm','5eef1c32-1d21-49dd-a873-61e1a5f7fe7e',NULL,NULL,NULL,NULL,NULL);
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
