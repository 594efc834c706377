BEGIN TRANSACTION;
CREATE TABLE application_versions (
    version_id TEXT NOT NULL PRIMARY KEY,
    version_name TEXT NOT NULL UNIQUE,
    version_timestamp INTEGER NOT NULL DEFAULT (strftime('%s','now') * 1000),
    created_at INTEGER NOT NULL DEFAULT (strftime('%s','now') * 1000)
, "application_name" TEXT DEFAULT NULL);
INSERT INTO "application_versions" VALUES('ba0e5357-44a3-4c88-881a-8795ce279c00','1',1798789677000,1798789677000,'kernelsvm');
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
INSERT INTO "collection_files" VALUES('collections/mixed-cba453e89f6c4fb0aa8b6a77bc1b891e.joblib','mixed','definition','80621be6104711cf48fba90f2aec80218614b25764b3ef6d3ffa4a96f5525a8f',1729,NULL,NULL,NULL,NULL,NULL,NULL);
INSERT INTO "collection_files" VALUES('collections/mixed-622d88c648604e3f82891f7e3a718399.joblib','mixed','segment','28d060365a8afd07887019482d210581a6a4e4209f611fc316d4e4a40b1a9a2d',4595,0,6,4,X'7801BB020000D500D5',NULL,'2027-01-01T07:48:03.421Z');
INSERT INTO "collection_files" VALUES('collections/mixed-0bc9f26e5f694891af09299aeccbc217.joblib','mixed','segment','53f8ae0e1dd09fff9c90ff00a0961ce611dad15faaab9ef9c8b83d4215bb92a7',3635,1,2,2,NULL,NULL,NULL);
INSERT INTO "collection_files" VALUES('collections/mixed-c2cac24a9bad45829ad0c0edee55eefa.joblib','mixed','duplicates','fa25e049575067654185e3b0ca58ccbfca2c598580a461865b046a116cf2196c',915,NULL,NULL,NULL,NULL,'569889875ec245ca9f76f97609a4a051',NULL);
INSERT INTO "collection_files" VALUES('collections/screened-cae818c4330b44f5a3d12feb0698f9dc.joblib','screened','definition','a257ef4e141f9015c60a225126a58a3e9cab04ee1acc50e3375aed1d133fa8f7',1885,NULL,NULL,NULL,NULL,NULL,NULL);
INSERT INTO "collection_files" VALUES('collections/screened-7880b77dfa60450790075cff85a3d422.joblib','screened','segment','ed00a07d0faf7b11e16cadc29aba4dc8ebb9421ff77e99190ddd281377c09361',2595,0,6,4,X'7801BB020000D500D5',NULL,'2027-01-01T07:48:03.678Z');
INSERT INTO "collection_files" VALUES('collections/screened-010c3d064c3640729b52618513bdccce.joblib','screened','segment','f207d0e7d35afa2eb4642c1e54c7c1f3a2351ad153dc213fbdf41be825a8cde4',2211,1,2,2,NULL,NULL,NULL);
INSERT INTO "collection_files" VALUES('collections/screened-94cfeb6ce3444a099e5c1d76852843a9.joblib','screened','duplicates','661450e8d298bad1254f1c5747d1ae6dc0ee0a18b5b388ca653d207dff1a8c3d',915,NULL,NULL,NULL,NULL,'73fb6be4e2564bb9bfef1e57d898d7f9',NULL);
INSERT INTO "collection_files" VALUES('collections/strings-02260422d0ea48c9a4bec88d230a5d45.joblib','strings','definition','4138e7638f8ccae05b6556c5bed804c4242f01020a77010d02e204342dc4b35b',1117,NULL,NULL,NULL,NULL,NULL,NULL);
INSERT INTO "collection_files" VALUES('collections/strings-d7e8ef62bf0d409a9bc411dcc0c0d809.joblib','strings','segment','07c006ac269879076a21727a1b191e78b87ff5b66b00b7d88ff30a48494f17e5',1379,0,6,4,X'7801BB020000D500D5',NULL,'2027-01-01T07:48:03.892Z');
INSERT INTO "collection_files" VALUES('collections/strings-49e977a616ef46efa4dcd12df7cd4854.joblib','strings','segment','666da90bcc563cbb72dbb621f7b5bd22bfeb3b70055f396ca442d50426eea5cc',1251,1,2,2,NULL,NULL,NULL);
INSERT INTO "collection_files" VALUES('collections/strings-a15743ccc23b498b8777c0d6fb22cc52.joblib','strings','duplicates','661450e8d298bad1254f1c5747d1ae6dc0ee0a18b5b388ca653d207dff1a8c3d',915,NULL,NULL,NULL,NULL,'dc5994b842154741ab6e896aa5ae9bfe',NULL);
INSERT INTO "collection_files" VALUES('collections/of-a-model-a63cb287d4714e2dabd384c4b1f3b237.joblib','of-a-model','definition','cdd71df57bc5d2bc3260b3f40d083c78612941d84c409db63187d8926acc2894',893,NULL,NULL,NULL,NULL,NULL,NULL);
INSERT INTO "collection_files" VALUES('collections/of-a-model-2356182a60f441c880fb65dedca651e3.joblib','of-a-model','segment','ebbf4f8ac9785f03812722f43bd1b2f27729cf298188be71d7585a1d3b99cc25',1187,0,6,4,X'7801BB020000D500D5',NULL,'2027-01-01T07:48:04.122Z');
INSERT INTO "collection_files" VALUES('collections/of-a-model-857e22476cfc4f8d975c53d87a10ce67.joblib','of-a-model','segment','cd4fd669b7289be240c8e6a9ac3f0c1d178c93b7b6dd1eb96f4dc1e28a287c57',1123,1,2,2,NULL,NULL,NULL);
INSERT INTO "collection_files" VALUES('collections/of-a-model-845853f9314941b190e8e5308abd3105.joblib','of-a-model','duplicates','661450e8d298bad1254f1c5747d1ae6dc0ee0a18b5b388ca653d207dff1a8c3d',915,NULL,NULL,NULL,NULL,'ba0af9a6b6d649ab987bb0d31ca717bb',NULL);
CREATE TABLE collections (
	name TEXT NOT NULL, 
	job_id TEXT NOT NULL, 
	card JSON NOT NULL, 
	asked_at TEXT NOT NULL, 
	created_at TEXT NOT NULL, 
	updated_at TEXT NOT NULL, 
	PRIMARY KEY (name)
);
INSERT INTO "collections" VALUES('mixed','6d5e63a7a97545998deb615574e1c525','{"kernel": {"type": "mixed", "weights": {"town": 1.0, "rooms": 1.0, "sold": 1.0, "at": 1.0, "price": 1.0, "note": 1.0, "v": 6.0}}, "scale": "auto", "id": null, "keep": ["lift"], "columns": [{"name": "town", "position": 0, "type": "category"}, {"name": "rooms", "position": 1, "type": "number"}, {"name": "sold", "position": 3, "type": "date", "features": ["days"], "reading": {"date_order": null, "short_years": [1938, 2037], "utc_offset": "+00:00"}}, {"name": "at", "position": 4, "type": "time", "features": ["day_sin", "day_cos"], "reading": {"utc_offset": "+00:00"}}, {"name": "price", "position": 5, "type": "number"}, {"name": "note", "position": 6, "type": "text"}, {"name": "v", "position": 7, "type": "vector", "size": 2}], "model": null, "warnings": []}','2027-01-01T07:48:03.316Z','2027-01-01T07:48:03.378Z','2027-01-01T07:48:03.438Z');
INSERT INTO "collections" VALUES('screened','da198d4d4ee14ebf8928a2110de3e164','{"kernel": {"type": "rbf", "gamma": 0.2285714285714287}, "scale": "standard", "id": null, "keep": [], "columns": [{"name": "town", "position": 0, "type": "category"}, {"name": "rooms", "position": 1, "type": "number"}, {"name": "lift", "position": 2, "type": "boolean"}, {"name": "sold", "position": 3, "type": "date", "features": ["days"], "reading": {"date_order": null, "short_years": [1938, 2037], "utc_offset": "+00:00"}}, {"name": "at", "position": 4, "type": "time", "features": ["day_sin", "day_cos"], "reading": {"utc_offset": "+00:00"}}, {"name": "price", "position": 5, "type": "number"}], "model": null, "warnings": [{"code": "missing_values", "message": "Values are missing (1 in column ''rooms'', 1 in column ''price''), the first at X row 1. A missing number or date takes the training median; a missing category matches no named one; a missing text is empty."}]}','2027-01-01T07:48:03.574Z','2027-01-01T07:48:03.641Z','2027-01-01T07:48:03.692Z');
INSERT INTO "collections" VALUES('strings','66564239006b4bdaba3a3d535caf9ef9','{"kernel": {"type": "spectrum", "normalize": true, "k": 3, "columns": ["note"]}, "scale": "none", "id": null, "keep": ["note"], "columns": [{"name": "town", "position": 0, "type": "unused", "reason": "nothing that the kernel reads"}, {"name": "rooms", "position": 1, "type": "unused", "reason": "nothing that the kernel reads"}, {"name": "lift", "position": 2, "type": "unused", "reason": "nothing that the kernel reads"}, {"name": "sold", "position": 3, "type": "unused", "reason": "nothing that the kernel reads"}, {"name": "at", "position": 4, "type": "unused", "reason": "nothing that the kernel reads"}, {"name": "price", "position": 5, "type": "unused", "reason": "nothing that the kernel reads"}, {"name": "note", "position": 6, "type": "text"}, {"name": "v", "position": 7, "type": "unused", "reason": "nothing that the kernel reads"}], "model": null, "warnings": []}','2027-01-01T07:48:03.805Z','2027-01-01T07:48:03.862Z','2027-01-01T07:48:03.899Z');
INSERT INTO "collections" VALUES('of-a-model','d7a14f7f3ffe497cb317a31ee824c94c','{"kernel": {"type": "rbf", "gamma": 0.5000000000000001}, "scale": "standard", "id": null, "keep": [], "columns": [{"name": null, "position": 0, "type": "number"}, {"name": null, "position": 1, "type": "number"}], "model": "gate:1", "warnings": []}','2027-01-01T07:48:04.029Z','2027-01-01T07:48:04.085Z','2027-01-01T07:48:04.130Z');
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
INSERT INTO "jobs" VALUES('1182ae1b43714441b82f945068f6eec7','three-classes','succeeded',1.0,'{"input": {"key": "inputs/1182ae1b43714441b82f945068f6eec7.joblib", "sha256": "decd24cc6cea479bb67fee22f91a5e35494802c5d2a7b6cb22f235e3f2b94d3b", "size_bytes": 808}, "activate": true, "timeout_seconds": 3600}',1,NULL,'2027-01-01T07:47:52.524Z','2027-01-01T07:47:58.800Z','2027-01-01T07:47:58.918Z',NULL,NULL,'train',NULL);
INSERT INTO "jobs" VALUES('5f8c4698f4904e48921978b83ef53855','composed','succeeded',1.0,'{"input": {"key": "inputs/5f8c4698f4904e48921978b83ef53855.joblib", "sha256": "43c2fbb75a4510fc7fad596f905b9205d25695a311b39392a4d9cb54e3307af7", "size_bytes": 1041}, "activate": true, "timeout_seconds": 3600}',1,NULL,'2027-01-01T07:47:58.973Z','2027-01-01T07:47:59.010Z','2027-01-01T07:47:59.080Z',NULL,NULL,'train',NULL);
INSERT INTO "jobs" VALUES('d7c9fcccdb884189ae48f21c3ed5be10','named','succeeded',1.0,'{"input": {"key": "inputs/d7c9fcccdb884189ae48f21c3ed5be10.joblib", "sha256": "38cc186c9c312cab2a6146e2fa670caccdeeb88a62a580fd701e6403c0267004", "size_bytes": 873}, "activate": true, "timeout_seconds": 3600}',1,NULL,'2027-01-01T07:47:59.132Z','2027-01-01T07:47:59.162Z','2027-01-01T07:47:59.219Z',NULL,NULL,'train',NULL);
INSERT INTO "jobs" VALUES('8813a9b1b92048bc98b8c585406a0994','precomputed','succeeded',1.0,'{"input": {"key": "inputs/8813a9b1b92048bc98b8c585406a0994.joblib", "sha256": "0b69b7ab9702e3fe5fe3e09dcd992b76211dda8d68e257c2c6c811e2b37971aa", "size_bytes": 1166}, "activate": true, "timeout_seconds": 3600}',1,NULL,'2027-01-01T07:47:59.244Z','2027-01-01T07:47:59.276Z','2027-01-01T07:47:59.358Z',NULL,NULL,'train',NULL);
INSERT INTO "jobs" VALUES('e7115d0045be4599b1c153da7918f39b','table','succeeded',1.0,'{"input": {"key": "inputs/e7115d0045be4599b1c153da7918f39b.joblib", "sha256": "fef77ae5fe9cbb562828ca92f4b7f7dc5b87d01c034d3e57e314e67b05a2e109", "size_bytes": 1783}, "activate": true, "timeout_seconds": 3600}',1,NULL,'2027-01-01T07:47:59.388Z','2027-01-01T07:47:59.417Z','2027-01-01T07:47:59.498Z',NULL,NULL,'train',NULL);
INSERT INTO "jobs" VALUES('10b381c49ce348979fa7bf8a7515aa0b','calibrated','succeeded',1.0,'{"input": {"key": "inputs/10b381c49ce348979fa7bf8a7515aa0b.joblib", "sha256": "c0b95f177be7224b0a8c7c1f711be8e50715d24aced10d454559c3f938e915cb", "size_bytes": 955}, "activate": true, "timeout_seconds": 3600}',1,NULL,'2027-01-01T07:47:59.519Z','2027-01-01T07:47:59.540Z','2027-01-01T07:47:59.683Z',NULL,NULL,'train',NULL);
INSERT INTO "jobs" VALUES('843437f1f5094f3ab58a564b4c935b4d','novelty','succeeded',1.0,'{"input": {"key": "inputs/843437f1f5094f3ab58a564b4c935b4d.joblib", "sha256": "9a57076a37b71538536cb8bc7ee070d115c485fcffb2cdaf2052d69d09631e23", "size_bytes": 793}, "activate": true, "timeout_seconds": 3600}',1,NULL,'2027-01-01T07:47:59.703Z','2027-01-01T07:47:59.731Z','2027-01-01T07:47:59.789Z',NULL,NULL,'train',NULL);
INSERT INTO "jobs" VALUES('5ab9152bb4ef4eecb67794dd75390ea7','nystrom','succeeded',1.0,'{"input": {"key": "inputs/5ab9152bb4ef4eecb67794dd75390ea7.joblib", "sha256": "29c25749882ecfb188f5bdbd75e370f7c3f902912d682edfd8116cd627869a4e", "size_bytes": 880}, "activate": true, "timeout_seconds": 3600}',1,NULL,'2027-01-01T07:47:59.810Z','2027-01-01T07:47:59.829Z','2027-01-01T07:47:59.895Z',NULL,NULL,'train',NULL);
INSERT INTO "jobs" VALUES('48dd19a416844ccba883823e265af113','text','succeeded',1.0,'{"input": {"key": "inputs/48dd19a416844ccba883823e265af113.joblib", "sha256": "a0a431d3115bde772248a9eac50730a8b0ad5e712e999ba0decfe98c73e8e7fa", "size_bytes": 850}, "activate": true, "timeout_seconds": 3600}',1,NULL,'2027-01-01T07:47:59.916Z','2027-01-01T07:47:59.932Z','2027-01-01T07:47:59.982Z',NULL,NULL,'train',NULL);
INSERT INTO "jobs" VALUES('521a5d7660dd4255a6d90941bc02c27e','readings','succeeded',1.0,'{"input": {"key": "inputs/521a5d7660dd4255a6d90941bc02c27e.joblib", "sha256": "6928e958421801c6dcd3a7ba46c2317d160d1d0bdd42d6b60d64cc25efc08b9a", "size_bytes": 1168}, "activate": true, "timeout_seconds": 3600}',1,NULL,'2027-01-01T07:48:00.285Z','2027-01-01T07:48:00.303Z','2027-01-01T07:48:00.346Z',NULL,NULL,'train',NULL);
INSERT INTO "jobs" VALUES('ca5a4fce4c6b4848b7992b77aa9ea6b5','bounded','succeeded',1.0,'{"input": {"key": "inputs/ca5a4fce4c6b4848b7992b77aa9ea6b5.joblib", "sha256": "dad0889be9a5741f130745eddfc11ac62bb68e4645e30a3732eed1b0412220dd", "size_bytes": 2445}, "activate": true, "timeout_seconds": 3600}',1,NULL,'2027-01-01T07:48:00.371Z','2027-01-01T07:48:00.387Z','2027-01-01T07:48:00.461Z',NULL,NULL,'train',NULL);
INSERT INTO "jobs" VALUES('e095b40120cd441189324a10272aaaa0','learned','succeeded',1.0,'{"input": {"key": "inputs/e095b40120cd441189324a10272aaaa0.joblib", "sha256": "d8756325a4828477420c10a470611f613fe1cf948abc9720579ec0fa44381cb8", "size_bytes": 1778}, "activate": true, "timeout_seconds": 3600}',1,NULL,'2027-01-01T07:48:00.480Z','2027-01-01T07:48:00.494Z','2027-01-01T07:48:00.612Z',NULL,NULL,'train',NULL);
INSERT INTO "jobs" VALUES('86a4040b1445428da4eef2d90a8ce289','learned-text','succeeded',1.0,'{"input": {"key": "inputs/86a4040b1445428da4eef2d90a8ce289.joblib", "sha256": "8715167ed9bd0ed492d8c253b127dd98b110c270ac2504f92efc9e43b04487f9", "size_bytes": 2337}, "activate": true, "timeout_seconds": 3600}',1,NULL,'2027-01-01T07:48:00.636Z','2027-01-01T07:48:00.653Z','2027-01-01T07:48:01.641Z',NULL,NULL,'train',NULL);
INSERT INTO "jobs" VALUES('07e39708dead49569f9b8354edadfee3','sparse','succeeded',1.0,'{"input": {"key": "inputs/07e39708dead49569f9b8354edadfee3.joblib", "sha256": "b23daf341d954f2c2a3935703aeab951d825e1f9919bcddf63f3127fd4e1f4ed", "size_bytes": 1620}, "activate": true, "timeout_seconds": 3600}',1,NULL,'2027-01-01T07:48:01.663Z','2027-01-01T07:48:01.676Z','2027-01-01T07:48:01.725Z',NULL,NULL,'train',NULL);
INSERT INTO "jobs" VALUES('f640b35ba2ae418fb1dc328a38215917','gate','succeeded',1.0,'{"input": {"key": "inputs/f640b35ba2ae418fb1dc328a38215917.joblib", "sha256": "f5ffa2af496834d0f4fa13c1869497e839f1eb4fa8a49f0b1ed234bf2008a4f2", "size_bytes": 861}, "activate": true, "timeout_seconds": 3600}',1,NULL,'2027-01-01T07:48:01.743Z','2027-01-01T07:48:01.763Z','2027-01-01T07:48:01.809Z','first','6e9055ba7873f7c176cfbc31532eed786efc09bb76435dc4983ad960e77463e9','train',NULL);
INSERT INTO "jobs" VALUES('f87ee97207064721b5baa512cd53c2d8','gate','succeeded',1.0,'{"input": {"key": "inputs/f87ee97207064721b5baa512cd53c2d8.joblib", "sha256": "a14b7324bb045785e7abe87db07e6a91800d25b0c3206c218de8e66da5a844af", "size_bytes": 867}, "activate": true, "timeout_seconds": 3600}',2,NULL,'2027-01-01T07:48:01.825Z','2027-01-01T07:48:01.842Z','2027-01-01T07:48:01.891Z','second','cce3469f98628bd6550f48b185da05dcc387c344ccba2c3f8385210891aef511','train',NULL);
INSERT INTO "jobs" VALUES('881078b7ff2343f1b3ab12f87a63424b','gate','succeeded',1.0,'{"input": {"key": "inputs/881078b7ff2343f1b3ab12f87a63424b.joblib", "sha256": "9801d52d74fdba94879ea780e257ccaa05c29fe913413e9e3379e523e99bfd58", "size_bytes": 879}, "activate": false, "timeout_seconds": 3600}',3,NULL,'2027-01-01T07:48:01.913Z','2027-01-01T07:48:01.935Z','2027-01-01T07:48:02.010Z','inactive','e4783acb5da6603a210b0ea60c870e2ffa2c1edc6f6ff1d7ac330a73472cff99','train',NULL);
INSERT INTO "jobs" VALUES('3e7a86e1dbe2492aaa96dce3e59cf2de','gate','failed',7.94924458716467552399e-01,'{"input": {"key": "inputs/3e7a86e1dbe2492aaa96dce3e59cf2de.joblib", "sha256": "8cecb516f13fc8a3b2a83b815eae1e32639870aa6740a282d30a8d87728250b3", "size_bytes": 96826}, "activate": true, "timeout_seconds": 1}',NULL,'{"kind": "invalid", "code": "timed_out", "message": "The fit was stopped after timeout_seconds (1). Allow it more time, lower C, scale the columns, or send fewer rows.", "errors": [["timeout_seconds", "The fit was stopped after timeout_seconds (1). Allow it more time, lower C, scale the columns, or send fewer rows."]]}','2027-01-01T07:48:02.086Z','2027-01-01T07:48:02.112Z','2027-01-01T07:48:03.154Z',NULL,NULL,'train',NULL);
INSERT INTO "jobs" VALUES('e5cc9860dde642079eaaf1de0832b794','again','succeeded',1.0,'{"input": {"key": "inputs/e5cc9860dde642079eaaf1de0832b794.joblib", "sha256": "683269ac3a1e54f2ce0478b492469f43d409c13d7f378dd7276f3d1f1f5116e4", "size_bytes": 873}, "activate": true, "timeout_seconds": 3600}',1,NULL,'2027-01-01T07:48:03.178Z','2027-01-01T07:48:03.199Z','2027-01-01T07:48:03.255Z','deleted','53cbf0e16c4891a65a9c86f3f2d452758a60affdbbd20d3c69dd11f17db68c1b','train',NULL);
INSERT INTO "jobs" VALUES('6d5e63a7a97545998deb615574e1c525','mixed','succeeded',1.0,'{"input": {"key": "inputs/6d5e63a7a97545998deb615574e1c525.joblib", "sha256": "67752c6d7464d3d5555b214013f3ec16161c701804da9f5471f54a46d9f180bc", "size_bytes": 3865}, "timeout_seconds": 3600, "replaces": null}',NULL,NULL,'2027-01-01T07:48:03.316Z','2027-01-01T07:48:03.339Z','2027-01-01T07:48:03.390Z',NULL,NULL,'collection','{}');
INSERT INTO "jobs" VALUES('569889875ec245ca9f76f97609a4a051','mixed','succeeded',1.0,'{"input": {"key": "inputs/569889875ec245ca9f76f97609a4a051.joblib", "sha256": "a37e681757d2b8c36ccfa46e0b8d7fd3485ad14fb21a6f54e56cf84a390760d7", "size_bytes": 89}, "timeout_seconds": 3600}',NULL,NULL,'2027-01-01T07:48:03.454Z','2027-01-01T07:48:03.476Z','2027-01-01T07:48:03.535Z',NULL,NULL,'duplicates','{"min_similarity": 0.99, "n_items": 6, "n_pairs": 1, "n_groups": 1}');
INSERT INTO "jobs" VALUES('da198d4d4ee14ebf8928a2110de3e164','screened','succeeded',1.0,'{"input": {"key": "inputs/da198d4d4ee14ebf8928a2110de3e164.joblib", "sha256": "6621dd286eb79d4196c8a3d55a39b2e5add0b1ae655f5808a69319c273f2f8b6", "size_bytes": 3106}, "timeout_seconds": 3600, "replaces": null}',NULL,NULL,'2027-01-01T07:48:03.574Z','2027-01-01T07:48:03.597Z','2027-01-01T07:48:03.653Z',NULL,NULL,'collection','{}');
INSERT INTO "jobs" VALUES('73fb6be4e2564bb9bfef1e57d898d7f9','screened','succeeded',1.0,'{"input": {"key": "inputs/73fb6be4e2564bb9bfef1e57d898d7f9.joblib", "sha256": "a37e681757d2b8c36ccfa46e0b8d7fd3485ad14fb21a6f54e56cf84a390760d7", "size_bytes": 89}, "timeout_seconds": 3600}',NULL,NULL,'2027-01-01T07:48:03.705Z','2027-01-01T07:48:03.726Z','2027-01-01T07:48:03.775Z',NULL,NULL,'duplicates','{"min_similarity": 0.99, "n_items": 6, "n_pairs": 2, "n_groups": 2}');
INSERT INTO "jobs" VALUES('66564239006b4bdaba3a3d535caf9ef9','strings','succeeded',1.0,'{"input": {"key": "inputs/66564239006b4bdaba3a3d535caf9ef9.joblib", "sha256": "b4536c9b5447f64b248f178cfb834716fb390623accaaaac065d52db519e7477", "size_bytes": 2116}, "timeout_seconds": 3600, "replaces": null}',NULL,NULL,'2027-01-01T07:48:03.805Z','2027-01-01T07:48:03.819Z','2027-01-01T07:48:03.868Z',NULL,NULL,'collection','{}');
INSERT INTO "jobs" VALUES('dc5994b842154741ab6e896aa5ae9bfe','strings','succeeded',1.0,'{"input": {"key": "inputs/dc5994b842154741ab6e896aa5ae9bfe.joblib", "sha256": "a37e681757d2b8c36ccfa46e0b8d7fd3485ad14fb21a6f54e56cf84a390760d7", "size_bytes": 89}, "timeout_seconds": 3600}',NULL,NULL,'2027-01-01T07:48:03.908Z','2027-01-01T07:48:03.925Z','2027-01-01T07:48:03.984Z',NULL,NULL,'duplicates','{"min_similarity": 0.99, "n_items": 6, "n_pairs": 2, "n_groups": 2}');
INSERT INTO "jobs" VALUES('d7a14f7f3ffe497cb317a31ee824c94c','of-a-model','succeeded',1.0,'{"input": {"key": "inputs/d7a14f7f3ffe497cb317a31ee824c94c.joblib", "sha256": "bd7336e9ee0ba850058f79e1d4cc0844b5578427212d49f292a38fc7ebffddff", "size_bytes": 1586}, "timeout_seconds": 3600, "replaces": null}',NULL,NULL,'2027-01-01T07:48:04.029Z','2027-01-01T07:48:04.050Z','2027-01-01T07:48:04.094Z',NULL,NULL,'collection','{}');
INSERT INTO "jobs" VALUES('ba0af9a6b6d649ab987bb0d31ca717bb','of-a-model','succeeded',1.0,'{"input": {"key": "inputs/ba0af9a6b6d649ab987bb0d31ca717bb.joblib", "sha256": "a37e681757d2b8c36ccfa46e0b8d7fd3485ad14fb21a6f54e56cf84a390760d7", "size_bytes": 89}, "timeout_seconds": 3600}',NULL,NULL,'2027-01-01T07:48:04.141Z','2027-01-01T07:48:04.156Z','2027-01-01T07:48:04.203Z',NULL,NULL,'duplicates','{"min_similarity": 0.99, "n_items": 6, "n_pairs": 2, "n_groups": 2}');
INSERT INTO "jobs" VALUES('edc80382bc89403f892aaca6c1c24f58','gate','cancelled',0.0,'{"input": {"key": "inputs/edc80382bc89403f892aaca6c1c24f58.joblib", "sha256": "d5f38c802d62ef9b184233c51974a01d36c5c17b3be2183a6e5a62e1d3417523", "size_bytes": 885}, "activate": true, "timeout_seconds": 3600}',NULL,'{"kind": "conflict", "code": "cancelled", "message": "The job was cancelled.", "errors": []}','2027-01-01T07:48:08.183Z',NULL,'2027-01-01T07:48:08.217Z','cancelled','048ddb955dfc20ac66bcebd8dd87e62f1edd369499a9d2a2af4f0be542d1f486','train',NULL);
INSERT INTO "jobs" VALUES('879581fe9407459ca1fadf4ee9d6f2cf','again','queued',0.0,'{"input": {"key": "inputs/879581fe9407459ca1fadf4ee9d6f2cf.joblib", "sha256": "4acb41fdb8a5886700541cefb794c63517227c4ba23bb82285f569c6661c8970", "size_bytes": 867}, "activate": true, "timeout_seconds": 3600}',NULL,NULL,'2027-01-01T07:48:08.242Z',NULL,NULL,'queued','1c73588bd9e6ab38ee15d4c3b9ef2c53c5b74c3ad9661aa773787a0bd5732dab','train',NULL);
INSERT INTO "jobs" VALUES('a9af081fca334f59988fdddca0d64d1c','later','queued',0.0,'{"input": {"key": "inputs/a9af081fca334f59988fdddca0d64d1c.joblib", "sha256": "c80c99727619881fcda5a5c47048c45ccfa714031d33d220b8a52e581288ba2e", "size_bytes": 3641}, "timeout_seconds": 3600, "replaces": null}',NULL,NULL,'2027-01-01T07:48:08.274Z',NULL,NULL,NULL,NULL,'collection',NULL);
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
INSERT INTO "loose_files" VALUES('inputs/1182ae1b43714441b82f945068f6eec7.joblib','1182ae1b43714441b82f945068f6eec7','2027-01-01T07:47:52.518Z');
INSERT INTO "loose_files" VALUES('inputs/5f8c4698f4904e48921978b83ef53855.joblib','5f8c4698f4904e48921978b83ef53855','2027-01-01T07:47:58.968Z');
INSERT INTO "loose_files" VALUES('inputs/d7c9fcccdb884189ae48f21c3ed5be10.joblib','d7c9fcccdb884189ae48f21c3ed5be10','2027-01-01T07:47:59.123Z');
INSERT INTO "loose_files" VALUES('inputs/8813a9b1b92048bc98b8c585406a0994.joblib','8813a9b1b92048bc98b8c585406a0994','2027-01-01T07:47:59.239Z');
INSERT INTO "loose_files" VALUES('inputs/e7115d0045be4599b1c153da7918f39b.joblib','e7115d0045be4599b1c153da7918f39b','2027-01-01T07:47:59.381Z');
INSERT INTO "loose_files" VALUES('inputs/10b381c49ce348979fa7bf8a7515aa0b.joblib','10b381c49ce348979fa7bf8a7515aa0b','2027-01-01T07:47:59.513Z');
INSERT INTO "loose_files" VALUES('inputs/843437f1f5094f3ab58a564b4c935b4d.joblib','843437f1f5094f3ab58a564b4c935b4d','2027-01-01T07:47:59.697Z');
INSERT INTO "loose_files" VALUES('inputs/5ab9152bb4ef4eecb67794dd75390ea7.joblib','5ab9152bb4ef4eecb67794dd75390ea7','2027-01-01T07:47:59.805Z');
INSERT INTO "loose_files" VALUES('inputs/48dd19a416844ccba883823e265af113.joblib','48dd19a416844ccba883823e265af113','2027-01-01T07:47:59.912Z');
INSERT INTO "loose_files" VALUES('inputs/521a5d7660dd4255a6d90941bc02c27e.joblib','521a5d7660dd4255a6d90941bc02c27e','2027-01-01T07:48:00.281Z');
INSERT INTO "loose_files" VALUES('inputs/ca5a4fce4c6b4848b7992b77aa9ea6b5.joblib','ca5a4fce4c6b4848b7992b77aa9ea6b5','2027-01-01T07:48:00.367Z');
INSERT INTO "loose_files" VALUES('inputs/e095b40120cd441189324a10272aaaa0.joblib','e095b40120cd441189324a10272aaaa0','2027-01-01T07:48:00.476Z');
INSERT INTO "loose_files" VALUES('inputs/86a4040b1445428da4eef2d90a8ce289.joblib','86a4040b1445428da4eef2d90a8ce289','2027-01-01T07:48:00.630Z');
INSERT INTO "loose_files" VALUES('inputs/07e39708dead49569f9b8354edadfee3.joblib','07e39708dead49569f9b8354edadfee3','2027-01-01T07:48:01.657Z');
INSERT INTO "loose_files" VALUES('inputs/f640b35ba2ae418fb1dc328a38215917.joblib','f640b35ba2ae418fb1dc328a38215917','2027-01-01T07:48:01.738Z');
INSERT INTO "loose_files" VALUES('inputs/f87ee97207064721b5baa512cd53c2d8.joblib','f87ee97207064721b5baa512cd53c2d8','2027-01-01T07:48:01.822Z');
INSERT INTO "loose_files" VALUES('inputs/881078b7ff2343f1b3ab12f87a63424b.joblib','881078b7ff2343f1b3ab12f87a63424b','2027-01-01T07:48:01.909Z');
INSERT INTO "loose_files" VALUES('inputs/3e7a86e1dbe2492aaa96dce3e59cf2de.joblib','3e7a86e1dbe2492aaa96dce3e59cf2de','2027-01-01T07:48:02.081Z');
INSERT INTO "loose_files" VALUES('artifacts/gate-dc718c229c674f96abb5456b8fe6b9d4.joblib','3e7a86e1dbe2492aaa96dce3e59cf2de','2027-01-01T07:48:02.114Z');
INSERT INTO "loose_files" VALUES('inputs/e5cc9860dde642079eaaf1de0832b794.joblib','e5cc9860dde642079eaaf1de0832b794','2027-01-01T07:48:03.174Z');
INSERT INTO "loose_files" VALUES('artifacts/again-3b266b91813b47d78f2d5caadc99b987.joblib',NULL,'2027-01-01T07:48:03.280Z');
INSERT INTO "loose_files" VALUES('inputs/6d5e63a7a97545998deb615574e1c525.joblib','6d5e63a7a97545998deb615574e1c525','2027-01-01T07:48:03.309Z');
INSERT INTO "loose_files" VALUES('inputs/569889875ec245ca9f76f97609a4a051.joblib','569889875ec245ca9f76f97609a4a051','2027-01-01T07:48:03.451Z');
INSERT INTO "loose_files" VALUES('inputs/da198d4d4ee14ebf8928a2110de3e164.joblib','da198d4d4ee14ebf8928a2110de3e164','2027-01-01T07:48:03.569Z');
INSERT INTO "loose_files" VALUES('inputs/73fb6be4e2564bb9bfef1e57d898d7f9.joblib','73fb6be4e2564bb9bfef1e57d898d7f9','2027-01-01T07:48:03.703Z');
INSERT INTO "loose_files" VALUES('inputs/66564239006b4bdaba3a3d535caf9ef9.joblib','66564239006b4bdaba3a3d535caf9ef9','2027-01-01T07:48:03.801Z');
INSERT INTO "loose_files" VALUES('inputs/dc5994b842154741ab6e896aa5ae9bfe.joblib','dc5994b842154741ab6e896aa5ae9bfe','2027-01-01T07:48:03.905Z');
INSERT INTO "loose_files" VALUES('inputs/d7a14f7f3ffe497cb317a31ee824c94c.joblib','d7a14f7f3ffe497cb317a31ee824c94c','2027-01-01T07:48:04.025Z');
INSERT INTO "loose_files" VALUES('inputs/ba0af9a6b6d649ab987bb0d31ca717bb.joblib','ba0af9a6b6d649ab987bb0d31ca717bb','2027-01-01T07:48:04.138Z');
INSERT INTO "loose_files" VALUES('inputs/edc80382bc89403f892aaca6c1c24f58.joblib','edc80382bc89403f892aaca6c1c24f58','2027-01-01T07:48:08.177Z');
INSERT INTO "loose_files" VALUES('inputs/879581fe9407459ca1fadf4ee9d6f2cf.joblib','879581fe9407459ca1fadf4ee9d6f2cf','2027-01-01T07:48:08.239Z');
INSERT INTO "loose_files" VALUES('inputs/a9af081fca334f59988fdddca0d64d1c.joblib','a9af081fca334f59988fdddca0d64d1c','2027-01-01T07:48:08.267Z');
CREATE TABLE model_aliases (
	model TEXT NOT NULL, 
	alias TEXT NOT NULL, 
	version INTEGER NOT NULL, 
	updated_at TEXT NOT NULL, 
	PRIMARY KEY (model, alias), 
	FOREIGN KEY(model, version) REFERENCES model_versions (model, version)
);
INSERT INTO "model_aliases" VALUES('gate','production',1,'2027-01-01T07:48:02.039Z');
INSERT INTO "model_aliases" VALUES('gate','candidate',3,'2027-01-01T07:48:02.056Z');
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
INSERT INTO "model_versions" VALUES('three-classes',1,'1182ae1b43714441b82f945068f6eec7','artifacts/three-classes-1245014d7ebf48e4ada74bf7fb4d3504.joblib','e2052e252024b3a54420ef47f583e09b4ea7ce5e996914648a4356c49d81140d',3010,'{"task": "classification", "kernel": {"type": "rbf", "gamma": 0.5000000000000001}, "loss": "hinge", "C": 10.0, "nu": null, "epsilon": null, "probability": false, "scale": "standard", "classes": ["NA", "c", "\u00e9"], "positive": null, "n_features": 2, "n_support_vectors": 6, "n_samples": 6, "metrics": {"train": {"accuracy": 1.0, "balanced_accuracy": 1.0, "macro_f1": 1.0, "precision": 1.0, "recall": 1.0, "positive": null, "baseline": {"accuracy": 0.3333333333333333, "balanced_accuracy": 0.3333333333333333, "macro_f1": 0.16666666666666666}, "classes": ["NA", "c", "\u00e9"], "f1": [1.0, 1.0, 1.0], "confusion_matrix": [[2, 0, 0], [0, 2, 0], [0, 0, 2]]}}, "solver": {"name": "block", "converged": true, "iterations": 28, "seconds": 0.01717090900092444, "kkt_gap": 0.0006820047091860015, "dual_objective": -10.476217854517882, "duality_gap": 0.018849873005598695, "margin": 0.6008498899908511, "peak_memory_bytes": 171147264}, "tuning": null, "bias": [-0.02500218686987804, 0.28957180206413236, 0.14669720696844807], "weights": null, "warnings": [], "columns": [{"name": null, "position": 0, "type": "number"}, {"name": null, "position": 1, "type": "number"}]}','2027-01-01T07:47:58.900Z',1);
INSERT INTO "model_versions" VALUES('composed',1,'5f8c4698f4904e48921978b83ef53855','artifacts/composed-ea8dc21565964a4daf469ebed732440d.joblib','553ffbf84d111d9159f85d3399a2a229b3e550c288ea8e1f60a4e6762932e2a7',3122,'{"task": "classification", "kernel": {"type": "sum", "kernels": [{"type": "formula", "params": {"s": 2.0}, "formula": "1 / (1 + sqdist(x, y) / s**2)"}, {"type": "poly", "gamma": 1.926163723916533, "coef0": 0.0, "degree": 2, "columns": [0]}], "weights": [1.0, 0.5]}, "loss": "hinge", "C": 1.0, "nu": null, "epsilon": null, "probability": false, "scale": "minmax", "classes": [false, true], "positive": null, "n_features": 2, "n_support_vectors": 6, "n_samples": 6, "metrics": {"train": {"accuracy": 1.0, "balanced_accuracy": 1.0, "macro_f1": 1.0, "precision": 1.0, "recall": 1.0, "positive": true, "baseline": {"accuracy": 0.5, "balanced_accuracy": 0.5, "macro_f1": 0.3333333333333333}, "classes": [false, true], "f1": [1.0, 1.0], "confusion_matrix": [[3, 0], [0, 3]]}}, "solver": {"name": "block", "converged": true, "iterations": 3, "seconds": 0.014100782998866634, "kkt_gap": 0.0, "dual_objective": -5.291948295220079, "duality_gap": 0.0, "margin": 1.6806702456244884, "peak_memory_bytes": 171409408}, "tuning": null, "bias": 0.07378987051232477, "weights": null, "warnings": [], "columns": [{"name": null, "position": 0, "type": "number"}, {"name": null, "position": 1, "type": "number"}]}','2027-01-01T07:47:59.073Z',1);
INSERT INTO "model_versions" VALUES('named',1,'d7c9fcccdb884189ae48f21c3ed5be10','artifacts/named-7cbb184844e840e398fbeda09803979f.joblib','de441e023d6f910481d3f6a9b1b16ec3dc29905560f64977c57cc163af2c8e4d',2938,'{"task": "classification", "kernel": {"type": "linear"}, "loss": "hinge", "C": 1.0, "nu": null, "epsilon": null, "probability": false, "scale": "standard", "classes": [false, true], "positive": null, "n_features": 2, "n_support_vectors": 6, "n_samples": 6, "metrics": {"train": {"accuracy": 0.6666666666666666, "balanced_accuracy": 0.6666666666666666, "macro_f1": 0.6666666666666666, "precision": 0.6666666666666666, "recall": 0.6666666666666666, "positive": true, "baseline": {"accuracy": 0.5, "balanced_accuracy": 0.5, "macro_f1": 0.3333333333333333}, "classes": [false, true], "f1": [0.6666666666666666, 0.6666666666666666], "confusion_matrix": [[2, 1], [1, 2]]}}, "solver": {"name": "block", "converged": true, "iterations": 8, "seconds": 0.013240936999864061, "kkt_gap": 7.771561172376096e-16, "dual_objective": -4.943317177765591, "duality_gap": 4.821464925120098e-16, "margin": 2.592902791865167, "peak_memory_bytes": 171692032}, "tuning": null, "bias": -0.91667284234241, "weights": [1.041663578828796, -0.16665431531518157], "warnings": [], "columns": [{"name": "z", "position": 0, "type": "number"}, {"name": "a", "position": 1, "type": "number"}]}','2027-01-01T07:47:59.213Z',1);
INSERT INTO "model_versions" VALUES('precomputed',1,'8813a9b1b92048bc98b8c585406a0994','artifacts/precomputed-8a4f2584c7224358a386a165535d7975.joblib','034cb8a1dc29203c1524121d1b3c9fb357f8059763cfc72bf12eef7b69d3257b',2582,'{"task": "classification", "kernel": {"type": "precomputed"}, "loss": "hinge", "C": 1.0, "nu": null, "epsilon": null, "probability": false, "scale": "none", "classes": [1, 2], "positive": null, "n_features": 6, "n_support_vectors": 6, "n_samples": 6, "metrics": {"train": {"accuracy": 0.6666666666666666, "balanced_accuracy": 0.6666666666666666, "macro_f1": 0.6666666666666666, "precision": 0.6666666666666666, "recall": 0.6666666666666666, "positive": 2, "baseline": {"accuracy": 0.5, "balanced_accuracy": 0.5, "macro_f1": 0.3333333333333333}, "classes": [1, 2], "f1": [0.6666666666666666, 0.6666666666666666], "confusion_matrix": [[2, 1], [1, 2]]}}, "solver": {"name": "block", "converged": true, "iterations": 4, "seconds": 0.01451987300060864, "kkt_gap": 0.0, "dual_objective": -5.1973529411764705, "duality_gap": 0.0, "margin": 1.960606959469313, "peak_memory_bytes": 172228608}, "tuning": null, "bias": -0.9647058823529413, "weights": null, "warnings": [], "support_indices": [0, 1, 2, 3, 4, 5], "columns": [{"name": null, "position": 0, "type": "number"}, {"name": null, "position": 1, "type": "number"}, {"name": null, "position": 2, "type": "number"}, {"name": null, "position": 3, "type": "number"}, {"name": null, "position": 4, "type": "number"}, {"name": null, "position": 5, "type": "number"}]}','2027-01-01T07:47:59.353Z',1);
INSERT INTO "model_versions" VALUES('table',1,'e7115d0045be4599b1c153da7918f39b','artifacts/table-a926826bc93b4fe9b4ff0374e5c60670.joblib','446f3f28f3de926e698debb481ff58570591874860d8f755cead2d74bf006ff5',4619,'{"task": "regression", "kernel": {"type": "rbf", "gamma": 0.3445729756337682}, "loss": "hinge", "C": 1.0, "nu": null, "epsilon": 0.12383860464330175, "probability": false, "scale": "standard", "classes": null, "positive": null, "n_features": 7, "n_support_vectors": 5, "n_samples": 5, "metrics": {"train": {"r2": 0.7750090540674547, "mae": 0.3936178050507001, "rmse": 0.587406260336193, "baseline": {"r2": 0.0, "mae": 1.02, "rmse": 1.2383860464330174}, "residuals": {"edges": [-1.2, -1.04, -0.88, -0.72, -0.56, -0.4, -0.24, -0.08, 0.08, 0.24, 0.4, 0.56, 0.72, 0.88, 1.04, 1.2], "counts": [1, 0, 0, 0, 0, 0, 1, 0, 2, 1, 0, 0, 0, 0, 0]}}, "cv": {"folds": 2, "r2": -0.35678863907860503, "mae": 1.257251242399131, "rmse": 1.4424878012971025, "baseline": {"r2": 0.0, "mae": 1.02, "rmse": 1.2383860464330176}, "residuals": {"edges": [-2.325, -2.015, -1.705, -1.395, -1.085, -0.775, -0.465, -0.155, 0.155, 0.465, 0.775, 1.085, 1.395, 1.705, 2.015, 2.325], "counts": [0, 0, 0, 2, 0, 0, 0, 1, 0, 0, 0, 1, 0, 0, 1]}}}, "solver": {"name": "block", "converged": true, "iterations": 10, "seconds": 0.021463335000589723, "kkt_gap": 0.0004971182245944727, "dual_objective": -2.1055541514808698, "duality_gap": 0.00033761448208562156, "margin": null, "peak_memory_bytes": 172433408}, "tuning": null, "bias": 4.414135313766044, "weights": null, "warnings": [{"code": "unlabelled_rows", "message": "Rows left out for having no label: 1, the first at X row 3, column ''price''."}, {"code": "missing_values", "message": "Values are missing (1 in column ''rooms''), the first at X row 1. A missing number or date takes the training median; a missing category matches no named one; a missing text is empty."}], "columns": [{"name": "town", "position": 0, "type": "category", "categories": ["Bergen", "Oslo"]}, {"name": "rooms", "position": 1, "type": "number"}, {"name": "lift", "position": 2, "type": "boolean"}, {"name": "sold", "position": 3, "type": "date", "features": ["days"], "reading": {"date_order": null, "short_years": [1938, 2037], "utc_offset": "+00:00"}}, {"name": "at", "position": 4, "type": "time", "features": ["day_sin", "day_cos"], "reading": {"utc_offset": "+00:00"}}]}','2027-01-01T07:47:59.490Z',1);
INSERT INTO "model_versions" VALUES('calibrated',1,'10b381c49ce348979fa7bf8a7515aa0b','artifacts/calibrated-d014340859cf44a6bb26b58355fff1bd.joblib','761bee9629f4f1a75a735568adba4c94424dbb68d255bb828f7f3dd60f9a2c51',4459,'{"task": "classification", "kernel": {"type": "rbf", "gamma": 0.12500000000000003}, "loss": "hinge", "C": 4.0, "nu": null, "epsilon": null, "probability": true, "scale": "standard", "classes": [false, true], "positive": null, "n_features": 2, "n_support_vectors": 6, "n_samples": 6, "metrics": {"train": {"accuracy": 1.0, "balanced_accuracy": 1.0, "macro_f1": 1.0, "precision": 1.0, "recall": 1.0, "positive": true, "baseline": {"accuracy": 0.5, "balanced_accuracy": 0.5, "macro_f1": 0.3333333333333333}, "classes": [false, true], "f1": [1.0, 1.0], "confusion_matrix": [[3, 0], [0, 3]]}}, "solver": {"name": "block", "converged": true, "iterations": 8, "seconds": 0.01702745999864419, "kkt_gap": 2.220446049250313e-16, "dual_objective": -14.236870571577509, "duality_gap": 5.142733231679135e-16, "margin": 0.5592227334958908, "peak_memory_bytes": 183705600}, "tuning": {"metric": "accuracy", "folds": 2, "finished": true, "seconds": 0.07309260299916787, "best": {"kernel": {"type": "rbf", "gamma": 0.12500000000000003}, "C": 4.0, "score": 0.6666666666666666, "folds": 2, "state": "complete"}, "trials": [{"kernel": {"type": "rbf", "gamma": 0.5000000000000001}, "C": 1.0, "score": 0.3333333333333333, "folds": 2, "state": "complete"}, {"kernel": {"type": "rbf", "gamma": 0.5000000000000001}, "C": 4.0, "score": 0.5, "folds": 2, "state": "complete"}, {"kernel": {"type": "rbf", "gamma": 0.12500000000000003}, "C": 1.0, "score": 0.3333333333333333, "folds": 2, "state": "complete"}, {"kernel": {"type": "rbf", "gamma": 0.12500000000000003}, "C": 4.0, "score": 0.6666666666666666, "folds": 2, "state": "complete"}, {"kernel": {"type": "rbf", "gamma": 2.0000000000000004}, "C": 1.0, "score": 0.3333333333333333, "folds": 2, "state": "complete"}, {"kernel": {"type": "rbf", "gamma": 2.0000000000000004}, "C": 4.0, "score": 0.3333333333333333, "folds": 2, "state": "complete"}, {"kernel": {"type": "rbf", "gamma": 0.03125000000000001}, "C": 1.0, "score": 0.3333333333333333, "folds": 2, "state": "complete"}, {"kernel": {"type": "rbf", "gamma": 0.03125000000000001}, "C": 4.0, "score": 0.3333333333333333, "folds": 2, "state": "complete"}, {"kernel": {"type": "rbf", "gamma": 8.000000000000002}, "C": 1.0, "score": 0.3333333333333333, "folds": 2, "state": "complete"}, {"kernel": {"type": "rbf", "gamma": 8.000000000000002}, "C": 4.0, "score": 0.3333333333333333, "folds": 2, "state": "complete"}, {"kernel": {"type": "rbf", "gamma": 0.007812500000000002}, "C": 1.0, "score": 0.3333333333333333, "folds": 2, "state": "complete"}, {"kernel": {"type": "rbf", "gamma": 0.007812500000000002}, "C": 4.0, "score": 0.3333333333333333, "folds": 2, "state": "complete"}]}, "bias": 0.6466213694177073, "weights": null, "warnings": [{"code": "probabilities_uninformative", "message": "On held-out rows the scores did not tell the classes apart, so the probabilities say little more than how common each class is. Try more rows, another kernel, or tune."}], "columns": [{"name": null, "position": 0, "type": "number"}, {"name": null, "position": 1, "type": "number"}]}','2027-01-01T07:47:59.673Z',1);
INSERT INTO "model_versions" VALUES('novelty',1,'843437f1f5094f3ab58a564b4c935b4d','artifacts/novelty-de11164deaba461db0d1640f55f4465c.joblib','a14373b6b8918f00c9b139d910f336ca688a8a07e4dc84c1dfede45f6b523f83',2562,'{"task": "novelty", "kernel": {"type": "rbf", "gamma": 0.5000000000000001}, "loss": "hinge", "C": null, "nu": 0.5, "epsilon": null, "probability": false, "scale": "standard", "classes": null, "positive": null, "n_features": 2, "n_support_vectors": 5, "n_samples": 6, "metrics": {"train": {"outlier_share": 0.5}}, "solver": {"name": "block", "converged": true, "iterations": 10, "seconds": 0.012319403000219609, "kkt_gap": 0.00042435201274249046, "dual_objective": 1.3242022094997514, "duality_gap": 0.0003131487386732242, "margin": null, "peak_memory_bytes": 171278336}, "tuning": null, "bias": -0.8828213110606076, "weights": null, "warnings": [], "columns": [{"name": null, "position": 0, "type": "number"}, {"name": null, "position": 1, "type": "number"}]}','2027-01-01T07:47:59.785Z',1);
INSERT INTO "model_versions" VALUES('nystrom',1,'5ab9152bb4ef4eecb67794dd75390ea7','artifacts/nystrom-a59f8b779c544c42b7e92dd8b06bb535.joblib','9bb16c089a4780b5b988a92f6c2e59530263cc8ca89fcebcdedb88f6f62f7a77',2866,'{"task": "classification", "kernel": {"type": "rbf", "gamma": 0.5000000000000001}, "loss": "hinge", "C": null, "nu": 0.5, "epsilon": null, "probability": false, "scale": "standard", "classes": [false, true], "positive": null, "n_features": 2, "n_support_vectors": 6, "n_samples": 6, "metrics": {"train": {"accuracy": 1.0, "balanced_accuracy": 1.0, "macro_f1": 1.0, "precision": 1.0, "recall": 1.0, "positive": true, "baseline": {"accuracy": 0.5, "balanced_accuracy": 0.5, "macro_f1": 0.3333333333333333}, "classes": [false, true], "f1": [1.0, 1.0], "confusion_matrix": [[3, 0], [0, 3]]}}, "solver": {"name": "nystrom", "converged": true, "iterations": 6, "seconds": 0.021005716998843127, "kkt_gap": null, "dual_objective": 3.837388159774357, "duality_gap": 0.0009814979531721313, "margin": 0.7219333777264668, "peak_memory_bytes": 174649344}, "tuning": null, "bias": 0.2407880130250989, "weights": null, "warnings": [], "columns": [{"name": null, "position": 0, "type": "number"}, {"name": null, "position": 1, "type": "number"}]}','2027-01-01T07:47:59.888Z',1);
INSERT INTO "model_versions" VALUES('text',1,'48dd19a416844ccba883823e265af113','artifacts/text-81e42cb2f70a4710a1cfaff9bfa32b15.joblib','99f334e8ecda055cc24e0bbab57bafdd3ae9ab99ba80da9e32a4624e728f76f8',2521,'{"task": "classification", "kernel": {"type": "spectrum", "normalize": true, "k": 3}, "loss": "hinge", "C": 1.0, "nu": null, "epsilon": null, "probability": false, "scale": "none", "classes": [0, 1], "positive": null, "n_features": 0, "n_support_vectors": 4, "n_samples": 4, "metrics": {"train": {"accuracy": 1.0, "balanced_accuracy": 1.0, "macro_f1": 1.0, "precision": 1.0, "recall": 1.0, "positive": 1, "baseline": {"accuracy": 0.5, "balanced_accuracy": 0.5, "macro_f1": 0.3333333333333333}, "classes": [0, 1], "f1": [1.0, 1.0], "confusion_matrix": [[2, 0], [0, 2]]}}, "solver": {"name": "block", "converged": true, "iterations": 8, "seconds": 0.011181969000972458, "kkt_gap": 0.0008927866820048758, "dual_objective": -1.4775920223387857, "duality_gap": 0.0007821131211118159, "margin": 1.1631634599406564, "peak_memory_bytes": 171802624}, "tuning": null, "bias": 0.26126217479895536, "weights": null, "warnings": [], "columns": [{"name": null, "position": 0, "type": "text"}]}','2027-01-01T07:47:59.978Z',1);
INSERT INTO "model_versions" VALUES('readings',1,'521a5d7660dd4255a6d90941bc02c27e','artifacts/readings-56278cf547474afa85ea9dd47bd3ea21.joblib','5833d5281946edd43f44b4975de41808c49a3d5f17b419a9f8f09f2f536c1430',3511,'{"task": "classification", "kernel": {"type": "rbf", "gamma": 0.12430080795525174}, "loss": "hinge", "C": 1.0, "nu": null, "epsilon": null, "probability": false, "scale": "standard", "classes": ["far", "near"], "positive": null, "n_features": 7, "n_support_vectors": 2, "n_samples": 2, "metrics": {"train": {"accuracy": 1.0, "balanced_accuracy": 1.0, "macro_f1": 1.0, "precision": 1.0, "recall": 1.0, "positive": "near", "baseline": {"accuracy": 0.5, "balanced_accuracy": 0.5, "macro_f1": 0.3333333333333333}, "classes": ["far", "near"], "f1": [1.0, 1.0], "confusion_matrix": [[1, 0], [0, 1]]}}, "solver": {"name": "block", "converged": true, "iterations": 1, "seconds": 0.008351626000148826, "kkt_gap": 0.0, "dual_objective": -1.0183156388887342, "duality_gap": 0.0, "margin": 1.4273453403880745, "peak_memory_bytes": 172224512}, "tuning": null, "bias": 0.0, "weights": null, "warnings": [{"code": "unit_removed", "message": "X column ''share'' has ''%'' beside its numbers, which were read without it."}], "columns": [{"name": "km", "position": 0, "type": "number", "reading": {"decimal": ",", "thousands": "."}}, {"name": "share", "position": 1, "type": "number", "reading": {"decimal": ",", "unit": "%"}}, {"name": "born", "position": 2, "type": "date", "features": ["days", "day_sin", "day_cos"], "reading": {"date_order": "dmy", "short_years": [1938, 2037], "utc_offset": "+11:00"}}, {"name": "v", "position": 3, "type": "vector", "size": 2}]}','2027-01-01T07:48:00.342Z',1);
INSERT INTO "model_versions" VALUES('bounded',1,'ca5a4fce4c6b4848b7992b77aa9ea6b5','artifacts/bounded-e631f087b034475fbc455591700777e4.joblib','9543720c25f5c99c20fbc08fbf7f716174978096b729e7d874ad29f38eab7cca',6686,'{"task": "classification", "kernel": {"type": "sum", "kernels": [{"type": "rbf", "gamma": 0.9569377990430624}, {"type": "spectrum", "normalize": true, "ignore_case": true, "pad": true, "k": 3, "columns": ["note"]}], "weights": [1.0, 1.0]}, "loss": "hinge", "C": 1.0, "nu": null, "epsilon": null, "probability": true, "scale": "standard", "classes": [0, 1], "positive": 0, "n_features": 5, "n_support_vectors": 20, "n_samples": 20, "metrics": {"train": {"accuracy": 1.0, "balanced_accuracy": 1.0, "macro_f1": 1.0, "precision": 1.0, "recall": 1.0, "positive": 0, "baseline": {"accuracy": 0.5, "balanced_accuracy": 0.5, "macro_f1": 0.3333333333333333}, "classes": [0, 1], "f1": [1.0, 1.0], "confusion_matrix": [[10, 0], [0, 10]]}}, "solver": {"name": "block", "converged": true, "iterations": 229, "seconds": 0.034727431999272085, "kkt_gap": 0.0009219624680111282, "dual_objective": -1.7543991539881858, "duality_gap": 0.002809342547255378, "margin": 1.0679698690585395, "peak_memory_bytes": 173137920}, "tuning": null, "bias": 0.006572214836146284, "weights": null, "warnings": [], "columns": [{"name": "size", "position": 0, "type": "number"}, {"name": "same", "position": 1, "type": "number"}, {"name": "note", "position": 2, "type": "text"}, {"name": "day", "position": 3, "type": "date", "features": ["days", "week_sin", "week_cos"], "reading": {"date_order": null, "short_years": [1938, 2037], "utc_offset": "+00:00"}}]}','2027-01-01T07:48:00.457Z',1);
INSERT INTO "model_versions" VALUES('learned',1,'e095b40120cd441189324a10272aaaa0','artifacts/learned-3e3b6701dbbd49eb9f3ccd868c62e627.joblib','976e227ff70873e6331065c89e67158988efd62a265f9958705f4bd8bad93d1f',12491,'{"task": "regression", "kernel": {"type": "learned"}, "loss": "squared", "C": 5337.453571685313, "nu": null, "epsilon": null, "probability": false, "scale": "standard", "classes": null, "positive": null, "n_features": 7, "n_support_vectors": 5, "n_samples": 5, "metrics": {"train": {"r2": 0.9998699873059977, "mae": 0.012685498032320641, "rmse": 0.014120462723362337, "baseline": {"r2": 0.0, "mae": 1.02, "rmse": 1.2383860464330174}, "residuals": {"edges": [-0.02325, -0.02015, -0.01705, -0.01395, -0.01085, -0.00775, -0.00465, -0.00155, 0.00155, 0.00465, 0.00775, 0.01085, 0.01395, 0.01705, 0.02015, 0.02325], "counts": [1, 0, 0, 0, 0, 1, 0, 0, 0, 1, 1, 0, 1, 0, 0]}}}, "solver": {"name": "block", "converged": true, "iterations": 1, "seconds": 0.08459105199835903, "kkt_gap": 3.139762755344222e-14, "dual_objective": -133.43592749170915, "duality_gap": 1.5709455913895909e-24, "margin": null, "peak_memory_bytes": 176644096}, "tuning": null, "bias": 4.134126424141761, "weights": null, "warnings": [{"code": "unlabelled_rows", "message": "Rows left out for having no label: 1, the first at X row 3, column ''price''."}, {"code": "missing_values", "message": "Values are missing (1 in column ''rooms''), the first at X row 1. A missing number or date takes the training median; a missing category matches no named one; a missing text is empty."}], "importances": [{"column": "rooms", "share": 0.5875057042062384}, {"column": "lift", "share": 0.25007064446462185}, {"column": "town", "share": 0.1448393563861957}, {"column": "sold", "share": 0.016131473871260623}, {"column": "at", "share": 0.0014528210716834545}], "columns": [{"name": "town", "position": 0, "type": "category", "categories": ["Bergen", "Oslo"]}, {"name": "rooms", "position": 1, "type": "number"}, {"name": "lift", "position": 2, "type": "boolean"}, {"name": "sold", "position": 3, "type": "date", "features": ["days"], "reading": {"date_order": null, "short_years": [1938, 2037], "utc_offset": "+00:00"}}, {"name": "at", "position": 4, "type": "time", "features": ["day_sin", "day_cos"], "reading": {"utc_offset": "+00:00"}}]}','2027-01-01T07:48:00.607Z',1);
INSERT INTO "model_versions" VALUES('learned-text',1,'86a4040b1445428da4eef2d90a8ce289','artifacts/learned-text-c66ae008aeab4636bcd47c7454cb0ac0.joblib','7989b28fcd77654b5694b915958d8849552722a1e3fd9fa9a0b5899a771af950',12766,'{"task": "classification", "kernel": {"type": "learned"}, "loss": "squared", "C": 0.3893626103820508, "nu": null, "epsilon": null, "probability": false, "scale": "standard", "classes": [0, 1, 2], "positive": null, "n_features": 5, "n_support_vectors": 20, "n_samples": 20, "metrics": {"train": {"accuracy": 0.4, "balanced_accuracy": 0.38095238095238093, "macro_f1": 0.3137254901960784, "precision": 0.26666666666666666, "recall": 0.38095238095238093, "positive": null, "baseline": {"accuracy": 0.35, "balanced_accuracy": 0.3333333333333333, "macro_f1": 0.1728395061728395}, "classes": [0, 1, 2], "f1": [0.47058823529411764, 0.47058823529411764, 0.0], "confusion_matrix": [[4, 3, 0], [3, 4, 0], [3, 3, 0]]}, "held_out": {"n_samples": 20, "accuracy": 0.0, "balanced_accuracy": 0.0, "macro_f1": 0.0, "roc_auc": 0.0, "average_precision": 0.21371508642443335, "precision": 0.0, "recall": 0.0, "positive": null, "baseline": {"accuracy": 0.35, "balanced_accuracy": 0.3333333333333333, "macro_f1": 0.1728395061728395, "roc_auc": 0.5, "average_precision": 0.3333333333333333}, "classes": [0, 1, 2], "f1": [0.0, 0.0, 0.0], "confusion_matrix": [[0, 7, 0], [7, 0, 0], [3, 3, 0]]}}, "solver": {"name": "block", "converged": true, "iterations": 1, "seconds": 0.9543332020002708, "kkt_gap": 7.771561172376096e-16, "dual_objective": -10.036132875997977, "duality_gap": 5.423169119566825e-31, "margin": null, "peak_memory_bytes": 177926144}, "tuning": null, "bias": [0.004921577769798763, -0.04906693986717861, -0.05398851763697737], "weights": null, "warnings": [{"code": "class_not_learned", "message": "The model gets every training row of class 2 wrong. Try a larger C, another kernel, or class_weight \"balanced\" if the class is rare."}], "importances": [{"column": "note", "share": 0.9991924817506588}, {"column": "size", "share": 0.0006391817464264578}, {"column": "day", "share": 0.00016833650291468355}, {"column": "same", "share": 0.0}], "columns": [{"name": "size", "position": 0, "type": "number"}, {"name": "same", "position": 1, "type": "number"}, {"name": "note", "position": 2, "type": "text"}, {"name": "day", "position": 3, "type": "date", "features": ["days", "week_sin", "week_cos"], "reading": {"date_order": null, "short_years": [1938, 2037], "utc_offset": "+00:00"}}]}','2027-01-01T07:48:01.637Z',1);
INSERT INTO "model_versions" VALUES('sparse',1,'07e39708dead49569f9b8354edadfee3','artifacts/sparse-effb725d0ff04b309768b831a105481e.joblib','b3ad4f720df662efbe2c074307d5511847ec67a241521dc0843061a9b02a89a2',5131,'{"task": "classification", "kernel": {"type": "rbf", "gamma": 0.23474228279295248}, "loss": "hinge", "C": 1.0, "nu": null, "epsilon": null, "probability": false, "scale": "standard", "classes": [-1, 1], "positive": null, "n_features": 40, "n_support_vectors": 4, "n_samples": 4, "metrics": {"train": {"accuracy": 1.0, "balanced_accuracy": 1.0, "macro_f1": 1.0, "precision": 1.0, "recall": 1.0, "positive": 1, "baseline": {"accuracy": 0.5, "balanced_accuracy": 0.5, "macro_f1": 0.3333333333333333}, "classes": [-1, 1], "f1": [1.0, 1.0], "confusion_matrix": [[2, 0], [0, 2]]}}, "solver": {"name": "block", "converged": true, "iterations": 6, "seconds": 0.011945275000471156, "kkt_gap": 0.0005056077498361011, "dual_objective": -1.9079248380873943, "duality_gap": 0.00011134208502989716, "margin": 1.1004148784029215, "peak_memory_bytes": 172576768}, "tuning": null, "bias": 0.09122619525445304, "weights": null, "warnings": [], "columns": [{"name": null, "position": 0, "type": "number"}, {"name": null, "position": 1, "type": "number"}, {"name": null, "position": 2, "type": "number"}, {"name": null, "position": 3, "type": "number"}, {"name": null, "position": 4, "type": "number"}, {"name": null, "position": 5, "type": "number"}, {"name": null, "position": 6, "type": "number"}, {"name": null, "position": 7, "type": "number"}, {"name": null, "position": 8, "type": "number"}, {"name": null, "position": 9, "type": "number"}, {"name": null, "position": 10, "type": "number"}, {"name": null, "position": 11, "type": "number"}, {"name": null, "position": 12, "type": "number"}, {"name": null, "position": 13, "type": "number"}, {"name": null, "position": 14, "type": "number"}, {"name": null, "position": 15, "type": "number"}, {"name": null, "position": 16, "type": "number"}, {"name": null, "position": 17, "type": "number"}, {"name": null, "position": 18, "type": "number"}, {"name": null, "position": 19, "type": "number"}, {"name": null, "position": 20, "type": "number"}, {"name": null, "position": 21, "type": "number"}, {"name": null, "position": 22, "type": "number"}, {"name": null, "position": 23, "type": "number"}, {"name": null, "position": 24, "type": "number"}, {"name": null, "position": 25, "type": "number"}, {"name": null, "position": 26, "type": "number"}, {"name": null, "position": 27, "type": "number"}, {"name": null, "position": 28, "type": "number"}, {"name": null, "position": 29, "type": "number"}, {"name": null, "position": 30, "type": "number"}, {"name": null, "position": 31, "type": "number"}, {"name": null, "position": 32, "type": "number"}, {"name": null, "position": 33, "type": "number"}, {"name": null, "position": 34, "type": "number"}, {"name": null, "position": 35, "type": "number"}, {"name": null, "position": 36, "type": "number"}, {"name": null, "position": 37, "type": "number"}, {"name": null, "position": 38, "type": "number"}, {"name": null, "position": 39, "type": "number"}]}','2027-01-01T07:48:01.721Z',1);
INSERT INTO "model_versions" VALUES('gate',1,'f640b35ba2ae418fb1dc328a38215917','artifacts/gate-bdbd623b1e684d8f9c0e31e2c0cd53b0.joblib','9a5ce3860547c2f61800aca4c8fa54861ab28c71df7a984044ff06e285a21ef3',2898,'{"task": "classification", "kernel": {"type": "rbf", "gamma": 0.5000000000000001}, "loss": "hinge", "C": 1000.0, "nu": null, "epsilon": null, "probability": false, "scale": "standard", "classes": ["first-False", "first-True"], "positive": null, "n_features": 2, "n_support_vectors": 6, "n_samples": 6, "metrics": {"train": {"accuracy": 1.0, "balanced_accuracy": 1.0, "macro_f1": 1.0, "precision": 1.0, "recall": 1.0, "positive": "first-True", "baseline": {"accuracy": 0.5, "balanced_accuracy": 0.5, "macro_f1": 0.3333333333333333}, "classes": ["first-False", "first-True"], "f1": [1.0, 1.0], "confusion_matrix": [[3, 0], [0, 3]]}}, "solver": {"name": "block", "converged": true, "iterations": 15, "seconds": 0.008424715999353793, "kkt_gap": 0.0006393663828394569, "dual_objective": -3.8374886277816422, "duality_gap": 0.6442155745900213, "margin": 0.7219213513266531, "peak_memory_bytes": 171474944}, "tuning": null, "bias": 0.24082362610869104, "weights": null, "warnings": [], "columns": [{"name": null, "position": 0, "type": "number"}, {"name": null, "position": 1, "type": "number"}]}','2027-01-01T07:48:01.804Z',1);
INSERT INTO "model_versions" VALUES('gate',2,'f87ee97207064721b5baa512cd53c2d8','artifacts/gate-82becde19df24a35b605270a5df7e769.joblib','309eeb99d145aa410533456e9e567d57a819acd5122008a2170d1359d4307655',2898,'{"task": "classification", "kernel": {"type": "rbf", "gamma": 0.5000000000000001}, "loss": "hinge", "C": 1000.0, "nu": null, "epsilon": null, "probability": false, "scale": "standard", "classes": ["second-False", "second-True"], "positive": null, "n_features": 2, "n_support_vectors": 6, "n_samples": 6, "metrics": {"train": {"accuracy": 1.0, "balanced_accuracy": 1.0, "macro_f1": 1.0, "precision": 1.0, "recall": 1.0, "positive": "second-True", "baseline": {"accuracy": 0.5, "balanced_accuracy": 0.5, "macro_f1": 0.3333333333333333}, "classes": ["second-False", "second-True"], "f1": [1.0, 1.0], "confusion_matrix": [[3, 0], [0, 3]]}}, "solver": {"name": "block", "converged": true, "iterations": 15, "seconds": 0.009022895999805769, "kkt_gap": 0.0006393663828394569, "dual_objective": -3.8374886277816422, "duality_gap": 0.6442155745900213, "margin": 0.7219213513266531, "peak_memory_bytes": 171409408}, "tuning": null, "bias": 0.24082362610869104, "weights": null, "warnings": [], "columns": [{"name": null, "position": 0, "type": "number"}, {"name": null, "position": 1, "type": "number"}]}','2027-01-01T07:48:01.885Z',1);
INSERT INTO "model_versions" VALUES('gate',3,'881078b7ff2343f1b3ab12f87a63424b','artifacts/gate-e34e8c26b90f46dfa5ec3b86f94f7435.joblib','1526c87a3753858ce75378c49e343a58a610e462b8968ef35d0ee83210dc4eab',2898,'{"task": "classification", "kernel": {"type": "rbf", "gamma": 0.5000000000000001}, "loss": "hinge", "C": 1000.0, "nu": null, "epsilon": null, "probability": false, "scale": "standard", "classes": ["inactive-False", "inactive-True"], "positive": null, "n_features": 2, "n_support_vectors": 6, "n_samples": 6, "metrics": {"train": {"accuracy": 1.0, "balanced_accuracy": 1.0, "macro_f1": 1.0, "precision": 1.0, "recall": 1.0, "positive": "inactive-True", "baseline": {"accuracy": 0.5, "balanced_accuracy": 0.5, "macro_f1": 0.3333333333333333}, "classes": ["inactive-False", "inactive-True"], "f1": [1.0, 1.0], "confusion_matrix": [[3, 0], [0, 3]]}}, "solver": {"name": "block", "converged": true, "iterations": 15, "seconds": 0.010512512999412138, "kkt_gap": 0.0006393663828394569, "dual_objective": -3.8374886277816422, "duality_gap": 0.6442155745900213, "margin": 0.7219213513266531, "peak_memory_bytes": 171474944}, "tuning": null, "bias": 0.24082362610869104, "weights": null, "warnings": [], "columns": [{"name": null, "position": 0, "type": "number"}, {"name": null, "position": 1, "type": "number"}]}','2027-01-01T07:48:01.997Z',0);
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
INSERT INTO "operation_outputs" VALUES('1182ae1b43714441b82f945068f6eec7',1,'run','null',NULL,NULL,1798789678796,1798789678931,'portable_json','kernelsvm',1798789678000);
INSERT INTO "operation_outputs" VALUES('5f8c4698f4904e48921978b83ef53855',1,'run','null',NULL,NULL,1798789679009,1798789679084,'portable_json','kernelsvm',1798789679000);
INSERT INTO "operation_outputs" VALUES('d7c9fcccdb884189ae48f21c3ed5be10',1,'run','null',NULL,NULL,1798789679161,1798789679221,'portable_json','kernelsvm',1798789679000);
INSERT INTO "operation_outputs" VALUES('8813a9b1b92048bc98b8c585406a0994',1,'run','null',NULL,NULL,1798789679274,1798789679359,'portable_json','kernelsvm',1798789679000);
INSERT INTO "operation_outputs" VALUES('e7115d0045be4599b1c153da7918f39b',1,'run','null',NULL,NULL,1798789679409,1798789679499,'portable_json','kernelsvm',1798789679000);
INSERT INTO "operation_outputs" VALUES('10b381c49ce348979fa7bf8a7515aa0b',1,'run','null',NULL,NULL,1798789679539,1798789679685,'portable_json','kernelsvm',1798789679000);
INSERT INTO "operation_outputs" VALUES('843437f1f5094f3ab58a564b4c935b4d',1,'run','null',NULL,NULL,1798789679729,1798789679791,'portable_json','kernelsvm',1798789679000);
INSERT INTO "operation_outputs" VALUES('5ab9152bb4ef4eecb67794dd75390ea7',1,'run','null',NULL,NULL,1798789679827,1798789679896,'portable_json','kernelsvm',1798789679000);
INSERT INTO "operation_outputs" VALUES('48dd19a416844ccba883823e265af113',1,'run','null',NULL,NULL,1798789679931,1798789679983,'portable_json','kernelsvm',1798789679000);
INSERT INTO "operation_outputs" VALUES('521a5d7660dd4255a6d90941bc02c27e',1,'run','null',NULL,NULL,1798789680302,1798789680348,'portable_json','kernelsvm',1798789680000);
INSERT INTO "operation_outputs" VALUES('ca5a4fce4c6b4848b7992b77aa9ea6b5',1,'run','null',NULL,NULL,1798789680386,1798789680462,'portable_json','kernelsvm',1798789680000);
INSERT INTO "operation_outputs" VALUES('e095b40120cd441189324a10272aaaa0',1,'run','null',NULL,NULL,1798789680493,1798789680616,'portable_json','kernelsvm',1798789680000);
INSERT INTO "operation_outputs" VALUES('86a4040b1445428da4eef2d90a8ce289',1,'run','null',NULL,NULL,1798789680651,1798789681642,'portable_json','kernelsvm',1798789681000);
INSERT INTO "operation_outputs" VALUES('07e39708dead49569f9b8354edadfee3',1,'run','null',NULL,NULL,1798789681675,1798789681726,'portable_json','kernelsvm',1798789681000);
INSERT INTO "operation_outputs" VALUES('f640b35ba2ae418fb1dc328a38215917',1,'run','null',NULL,NULL,1798789681760,1798789681810,'portable_json','kernelsvm',1798789681000);
INSERT INTO "operation_outputs" VALUES('f87ee97207064721b5baa512cd53c2d8',1,'run','null',NULL,NULL,1798789681840,1798789681894,'portable_json','kernelsvm',1798789681000);
INSERT INTO "operation_outputs" VALUES('881078b7ff2343f1b3ab12f87a63424b',1,'run','null',NULL,NULL,1798789681933,1798789682014,'portable_json','kernelsvm',1798789682000);
INSERT INTO "operation_outputs" VALUES('3e7a86e1dbe2492aaa96dce3e59cf2de',1,'run','null',NULL,NULL,1798789682110,1798789683158,'portable_json','kernelsvm',1798789683000);
INSERT INTO "operation_outputs" VALUES('e5cc9860dde642079eaaf1de0832b794',1,'run','null',NULL,NULL,1798789683198,1798789683256,'portable_json','kernelsvm',1798789683000);
INSERT INTO "operation_outputs" VALUES('6d5e63a7a97545998deb615574e1c525',1,'run','null',NULL,NULL,1798789683337,1798789683392,'portable_json','kernelsvm',1798789683000);
INSERT INTO "operation_outputs" VALUES('569889875ec245ca9f76f97609a4a051',1,'run','null',NULL,NULL,1798789683474,1798789683536,'portable_json','kernelsvm',1798789683000);
INSERT INTO "operation_outputs" VALUES('da198d4d4ee14ebf8928a2110de3e164',1,'run','null',NULL,NULL,1798789683595,1798789683655,'portable_json','kernelsvm',1798789683000);
INSERT INTO "operation_outputs" VALUES('73fb6be4e2564bb9bfef1e57d898d7f9',1,'run','null',NULL,NULL,1798789683723,1798789683776,'portable_json','kernelsvm',1798789683000);
INSERT INTO "operation_outputs" VALUES('66564239006b4bdaba3a3d535caf9ef9',1,'run','null',NULL,NULL,1798789683818,1798789683870,'portable_json','kernelsvm',1798789683000);
INSERT INTO "operation_outputs" VALUES('dc5994b842154741ab6e896aa5ae9bfe',1,'run','null',NULL,NULL,1798789683923,1798789683986,'portable_json','kernelsvm',1798789683000);
INSERT INTO "operation_outputs" VALUES('d7a14f7f3ffe497cb317a31ee824c94c',1,'run','null',NULL,NULL,1798789684049,1798789684096,'portable_json','kernelsvm',1798789684000);
INSERT INTO "operation_outputs" VALUES('ba0af9a6b6d649ab987bb0d31ca717bb',1,'run','null',NULL,NULL,1798789684155,1798789684207,'portable_json','kernelsvm',1798789684000);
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
INSERT INTO "queues" VALUES('046573543F7DA879FC36D43B09B2A890','fits',NULL,2,NULL,NULL,1,0,1.0,1798789677000,1798789677765,'kernelsvm',NULL,NULL,NULL,NULL);
INSERT INTO "queues" VALUES('2864947145D96BF2C22CF273E47F25CA','quick_fits',NULL,2,NULL,NULL,1,0,1.0,1798789677000,1798789677788,'kernelsvm',NULL,NULL,NULL,NULL);
INSERT INTO "queues" VALUES('77EB64948DB95622DBD58419A5854459','legs',NULL,1,NULL,NULL,1,0,1.0,1798789677000,1798789677797,'kernelsvm',NULL,NULL,NULL,NULL);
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
INSERT INTO "workflow_input" VALUES('1182ae1b43714441b82f945068f6eec7','{"namedArgs":{},"positionalArgs":["1182ae1b43714441b82f945068f6eec7"]}',1798789672000);
INSERT INTO "workflow_input" VALUES('5f8c4698f4904e48921978b83ef53855','{"namedArgs":{},"positionalArgs":["5f8c4698f4904e48921978b83ef53855"]}',1798789678000);
INSERT INTO "workflow_input" VALUES('d7c9fcccdb884189ae48f21c3ed5be10','{"namedArgs":{},"positionalArgs":["d7c9fcccdb884189ae48f21c3ed5be10"]}',1798789679000);
INSERT INTO "workflow_input" VALUES('8813a9b1b92048bc98b8c585406a0994','{"namedArgs":{},"positionalArgs":["8813a9b1b92048bc98b8c585406a0994"]}',1798789679000);
INSERT INTO "workflow_input" VALUES('e7115d0045be4599b1c153da7918f39b','{"namedArgs":{},"positionalArgs":["e7115d0045be4599b1c153da7918f39b"]}',1798789679000);
INSERT INTO "workflow_input" VALUES('10b381c49ce348979fa7bf8a7515aa0b','{"namedArgs":{},"positionalArgs":["10b381c49ce348979fa7bf8a7515aa0b"]}',1798789679000);
INSERT INTO "workflow_input" VALUES('843437f1f5094f3ab58a564b4c935b4d','{"namedArgs":{},"positionalArgs":["843437f1f5094f3ab58a564b4c935b4d"]}',1798789679000);
INSERT INTO "workflow_input" VALUES('5ab9152bb4ef4eecb67794dd75390ea7','{"namedArgs":{},"positionalArgs":["5ab9152bb4ef4eecb67794dd75390ea7"]}',1798789679000);
INSERT INTO "workflow_input" VALUES('48dd19a416844ccba883823e265af113','{"namedArgs":{},"positionalArgs":["48dd19a416844ccba883823e265af113"]}',1798789679000);
INSERT INTO "workflow_input" VALUES('521a5d7660dd4255a6d90941bc02c27e','{"namedArgs":{},"positionalArgs":["521a5d7660dd4255a6d90941bc02c27e"]}',1798789680000);
INSERT INTO "workflow_input" VALUES('ca5a4fce4c6b4848b7992b77aa9ea6b5','{"namedArgs":{},"positionalArgs":["ca5a4fce4c6b4848b7992b77aa9ea6b5"]}',1798789680000);
INSERT INTO "workflow_input" VALUES('e095b40120cd441189324a10272aaaa0','{"namedArgs":{},"positionalArgs":["e095b40120cd441189324a10272aaaa0"]}',1798789680000);
INSERT INTO "workflow_input" VALUES('86a4040b1445428da4eef2d90a8ce289','{"namedArgs":{},"positionalArgs":["86a4040b1445428da4eef2d90a8ce289"]}',1798789680000);
INSERT INTO "workflow_input" VALUES('07e39708dead49569f9b8354edadfee3','{"namedArgs":{},"positionalArgs":["07e39708dead49569f9b8354edadfee3"]}',1798789681000);
INSERT INTO "workflow_input" VALUES('f640b35ba2ae418fb1dc328a38215917','{"namedArgs":{},"positionalArgs":["f640b35ba2ae418fb1dc328a38215917"]}',1798789681000);
INSERT INTO "workflow_input" VALUES('f87ee97207064721b5baa512cd53c2d8','{"namedArgs":{},"positionalArgs":["f87ee97207064721b5baa512cd53c2d8"]}',1798789681000);
INSERT INTO "workflow_input" VALUES('881078b7ff2343f1b3ab12f87a63424b','{"namedArgs":{},"positionalArgs":["881078b7ff2343f1b3ab12f87a63424b"]}',1798789681000);
INSERT INTO "workflow_input" VALUES('3e7a86e1dbe2492aaa96dce3e59cf2de','{"namedArgs":{},"positionalArgs":["3e7a86e1dbe2492aaa96dce3e59cf2de"]}',1798789682000);
INSERT INTO "workflow_input" VALUES('e5cc9860dde642079eaaf1de0832b794','{"namedArgs":{},"positionalArgs":["e5cc9860dde642079eaaf1de0832b794"]}',1798789683000);
INSERT INTO "workflow_input" VALUES('6d5e63a7a97545998deb615574e1c525','{"namedArgs":{},"positionalArgs":["6d5e63a7a97545998deb615574e1c525"]}',1798789683000);
INSERT INTO "workflow_input" VALUES('569889875ec245ca9f76f97609a4a051','{"namedArgs":{},"positionalArgs":["569889875ec245ca9f76f97609a4a051"]}',1798789683000);
INSERT INTO "workflow_input" VALUES('da198d4d4ee14ebf8928a2110de3e164','{"namedArgs":{},"positionalArgs":["da198d4d4ee14ebf8928a2110de3e164"]}',1798789683000);
INSERT INTO "workflow_input" VALUES('73fb6be4e2564bb9bfef1e57d898d7f9','{"namedArgs":{},"positionalArgs":["73fb6be4e2564bb9bfef1e57d898d7f9"]}',1798789683000);
INSERT INTO "workflow_input" VALUES('66564239006b4bdaba3a3d535caf9ef9','{"namedArgs":{},"positionalArgs":["66564239006b4bdaba3a3d535caf9ef9"]}',1798789683000);
INSERT INTO "workflow_input" VALUES('dc5994b842154741ab6e896aa5ae9bfe','{"namedArgs":{},"positionalArgs":["dc5994b842154741ab6e896aa5ae9bfe"]}',1798789683000);
INSERT INTO "workflow_input" VALUES('d7a14f7f3ffe497cb317a31ee824c94c','{"namedArgs":{},"positionalArgs":["d7a14f7f3ffe497cb317a31ee824c94c"]}',1798789684000);
INSERT INTO "workflow_input" VALUES('ba0af9a6b6d649ab987bb0d31ca717bb','{"namedArgs":{},"positionalArgs":["ba0af9a6b6d649ab987bb0d31ca717bb"]}',1798789684000);
INSERT INTO "workflow_input" VALUES('edc80382bc89403f892aaca6c1c24f58','{"namedArgs":{},"positionalArgs":["edc80382bc89403f892aaca6c1c24f58"]}',1798789688000);
INSERT INTO "workflow_input" VALUES('879581fe9407459ca1fadf4ee9d6f2cf','{"namedArgs":{},"positionalArgs":["879581fe9407459ca1fadf4ee9d6f2cf"]}',1798789688000);
INSERT INTO "workflow_input" VALUES('a9af081fca334f59988fdddca0d64d1c','{"namedArgs":{},"positionalArgs":["a9af081fca334f59988fdddca0d64d1c"]}',1798789688000);
CREATE TABLE workflow_output (
    workflow_uuid TEXT NOT NULL PRIMARY KEY,
    output TEXT,
    error TEXT,
    retention_timestamp INTEGER NOT NULL DEFAULT (strftime('%s','now') * 1000)
);
INSERT INTO "workflow_output" VALUES('1182ae1b43714441b82f945068f6eec7','null',NULL,1798789678000);
INSERT INTO "workflow_output" VALUES('5f8c4698f4904e48921978b83ef53855','null',NULL,1798789679000);
INSERT INTO "workflow_output" VALUES('d7c9fcccdb884189ae48f21c3ed5be10','null',NULL,1798789679000);
INSERT INTO "workflow_output" VALUES('8813a9b1b92048bc98b8c585406a0994','null',NULL,1798789679000);
INSERT INTO "workflow_output" VALUES('e7115d0045be4599b1c153da7918f39b','null',NULL,1798789679000);
INSERT INTO "workflow_output" VALUES('10b381c49ce348979fa7bf8a7515aa0b','null',NULL,1798789679000);
INSERT INTO "workflow_output" VALUES('843437f1f5094f3ab58a564b4c935b4d','null',NULL,1798789679000);
INSERT INTO "workflow_output" VALUES('5ab9152bb4ef4eecb67794dd75390ea7','null',NULL,1798789679000);
INSERT INTO "workflow_output" VALUES('48dd19a416844ccba883823e265af113','null',NULL,1798789679000);
INSERT INTO "workflow_output" VALUES('521a5d7660dd4255a6d90941bc02c27e','null',NULL,1798789680000);
INSERT INTO "workflow_output" VALUES('ca5a4fce4c6b4848b7992b77aa9ea6b5','null',NULL,1798789680000);
INSERT INTO "workflow_output" VALUES('e095b40120cd441189324a10272aaaa0','null',NULL,1798789680000);
INSERT INTO "workflow_output" VALUES('86a4040b1445428da4eef2d90a8ce289','null',NULL,1798789681000);
INSERT INTO "workflow_output" VALUES('07e39708dead49569f9b8354edadfee3','null',NULL,1798789681000);
INSERT INTO "workflow_output" VALUES('f640b35ba2ae418fb1dc328a38215917','null',NULL,1798789681000);
INSERT INTO "workflow_output" VALUES('f87ee97207064721b5baa512cd53c2d8','null',NULL,1798789681000);
INSERT INTO "workflow_output" VALUES('881078b7ff2343f1b3ab12f87a63424b','null',NULL,1798789682000);
INSERT INTO "workflow_output" VALUES('3e7a86e1dbe2492aaa96dce3e59cf2de','null',NULL,1798789683000);
INSERT INTO "workflow_output" VALUES('e5cc9860dde642079eaaf1de0832b794','null',NULL,1798789683000);
INSERT INTO "workflow_output" VALUES('6d5e63a7a97545998deb615574e1c525','null',NULL,1798789683000);
INSERT INTO "workflow_output" VALUES('569889875ec245ca9f76f97609a4a051','null',NULL,1798789683000);
INSERT INTO "workflow_output" VALUES('da198d4d4ee14ebf8928a2110de3e164','null',NULL,1798789683000);
INSERT INTO "workflow_output" VALUES('73fb6be4e2564bb9bfef1e57d898d7f9','null',NULL,1798789683000);
INSERT INTO "workflow_output" VALUES('66564239006b4bdaba3a3d535caf9ef9','null',NULL,1798789683000);
INSERT INTO "workflow_output" VALUES('dc5994b842154741ab6e896aa5ae9bfe','null',NULL,1798789683000);
INSERT INTO "workflow_output" VALUES('d7a14f7f3ffe497cb317a31ee824c94c','null',NULL,1798789684000);
INSERT INTO "workflow_output" VALUES('ba0af9a6b6d649ab987bb0d31ca717bb','null',NULL,1798789684000);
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
INSERT INTO "workflow_status" VALUES('1182ae1b43714441b82f945068f6eec7','SUCCESS','train',NULL,NULL,NULL,NULL,NULL,NULL,'eaa79cc65ec040c8aac1d6fd7ccc690e',1798789672000,1798789678000,'1',NULL,NULL,NULL,1,'quick_fits',NULL,NULL,NULL,1798789678000,NULL,0,NULL,NULL,NULL,NULL,'portable_json',NULL,0,0,1798789678000,'null',NULL,NULL,0,'kernelsvm','d1a6f855-efdd-4b41-9901-a0d649c0f925',NULL,NULL,NULL,NULL,NULL);
INSERT INTO "workflow_status" VALUES('5f8c4698f4904e48921978b83ef53855','SUCCESS','train',NULL,NULL,NULL,NULL,NULL,NULL,'eaa79cc65ec040c8aac1d6fd7ccc690e',1798789678000,1798789679000,'1',NULL,NULL,NULL,1,'quick_fits',NULL,NULL,NULL,1798789679000,NULL,0,NULL,NULL,NULL,NULL,'portable_json',NULL,0,0,1798789679000,'null',NULL,NULL,0,'kernelsvm','85f618e7-3b15-4680-a5ee-d12bf79e8546',NULL,NULL,NULL,NULL,NULL);
INSERT INTO "workflow_status" VALUES('d7c9fcccdb884189ae48f21c3ed5be10','SUCCESS','train',NULL,NULL,NULL,NULL,NULL,NULL,'eaa79cc65ec040c8aac1d6fd7ccc690e',1798789679000,1798789679000,'1',NULL,NULL,NULL,1,'quick_fits',NULL,NULL,NULL,1798789679000,NULL,0,NULL,NULL,NULL,NULL,'portable_json',NULL,0,0,1798789679000,'null',NULL,NULL,0,'kernelsvm','c3a1f3cc-eac6-4b2d-87b0-7152550d00c3',NULL,NULL,NULL,NULL,NULL);
INSERT INTO "workflow_status" VALUES('8813a9b1b92048bc98b8c585406a0994','SUCCESS','train',NULL,NULL,NULL,NULL,NULL,NULL,'eaa79cc65ec040c8aac1d6fd7ccc690e',1798789679000,1798789679000,'1',NULL,NULL,NULL,1,'quick_fits',NULL,NULL,NULL,1798789679000,NULL,0,NULL,NULL,NULL,NULL,'portable_json',NULL,0,0,1798789679000,'null',NULL,NULL,0,'kernelsvm','130580f0-df05-4f8d-b6cf-fcd516d0dbb1',NULL,NULL,NULL,NULL,NULL);
INSERT INTO "workflow_status" VALUES('e7115d0045be4599b1c153da7918f39b','SUCCESS','train',NULL,NULL,NULL,NULL,NULL,NULL,'eaa79cc65ec040c8aac1d6fd7ccc690e',1798789679000,1798789679000,'1',NULL,NULL,NULL,1,'quick_fits',NULL,NULL,NULL,1798789679000,NULL,0,NULL,NULL,NULL,NULL,'portable_json',NULL,0,0,1798789679000,'null',NULL,NULL,0,'kernelsvm','07d7a1b9-3da4-4e93-8b4d-1f8b313ac9c5',NULL,NULL,NULL,NULL,NULL);
INSERT INTO "workflow_status" VALUES('10b381c49ce348979fa7bf8a7515aa0b','SUCCESS','train',NULL,NULL,NULL,NULL,NULL,NULL,'eaa79cc65ec040c8aac1d6fd7ccc690e',1798789679000,1798789679000,'1',NULL,NULL,NULL,1,'quick_fits',NULL,NULL,NULL,1798789679000,NULL,0,NULL,NULL,NULL,NULL,'portable_json',NULL,0,0,1798789679000,'null',NULL,NULL,0,'kernelsvm','a2f3f94e-2e98-4a83-b2af-1bd6b19d5011',NULL,NULL,NULL,NULL,NULL);
INSERT INTO "workflow_status" VALUES('843437f1f5094f3ab58a564b4c935b4d','SUCCESS','train',NULL,NULL,NULL,NULL,NULL,NULL,'eaa79cc65ec040c8aac1d6fd7ccc690e',1798789679000,1798789679000,'1',NULL,NULL,NULL,1,'quick_fits',NULL,NULL,NULL,1798789679000,NULL,0,NULL,NULL,NULL,NULL,'portable_json',NULL,0,0,1798789679000,'null',NULL,NULL,0,'kernelsvm','6c231caa-c1cf-4d15-b711-b28cfc8fedda',NULL,NULL,NULL,NULL,NULL);
INSERT INTO "workflow_status" VALUES('5ab9152bb4ef4eecb67794dd75390ea7','SUCCESS','train',NULL,NULL,NULL,NULL,NULL,NULL,'eaa79cc65ec040c8aac1d6fd7ccc690e',1798789679000,1798789679000,'1',NULL,NULL,NULL,1,'quick_fits',NULL,NULL,NULL,1798789679000,NULL,0,NULL,NULL,NULL,NULL,'portable_json',NULL,0,0,1798789679000,'null',NULL,NULL,0,'kernelsvm','07bb7d27-e870-4f9f-9a2e-effb6a88462c',NULL,NULL,NULL,NULL,NULL);
INSERT INTO "workflow_status" VALUES('48dd19a416844ccba883823e265af113','SUCCESS','train',NULL,NULL,NULL,NULL,NULL,NULL,'eaa79cc65ec040c8aac1d6fd7ccc690e',1798789679000,1798789679000,'1',NULL,NULL,NULL,1,'quick_fits',NULL,NULL,NULL,1798789679000,NULL,0,NULL,NULL,NULL,NULL,'portable_json',NULL,0,0,1798789679000,'null',NULL,NULL,0,'kernelsvm','9ed197fd-2c6c-45b2-9fc0-26e9501fa06c',NULL,NULL,NULL,NULL,NULL);
INSERT INTO "workflow_status" VALUES('521a5d7660dd4255a6d90941bc02c27e','SUCCESS','train',NULL,NULL,NULL,NULL,NULL,NULL,'eaa79cc65ec040c8aac1d6fd7ccc690e',1798789680000,1798789680000,'1',NULL,NULL,NULL,1,'quick_fits',NULL,NULL,NULL,1798789680000,NULL,0,NULL,NULL,NULL,NULL,'portable_json',NULL,0,0,1798789680000,'null',NULL,NULL,0,'kernelsvm','e207ff97-640f-4bca-8392-51ada2d3492a',NULL,NULL,NULL,NULL,NULL);
INSERT INTO "workflow_status" VALUES('ca5a4fce4c6b4848b7992b77aa9ea6b5','SUCCESS','train',NULL,NULL,NULL,NULL,NULL,NULL,'eaa79cc65ec040c8aac1d6fd7ccc690e',1798789680000,1798789680000,'1',NULL,NULL,NULL,1,'quick_fits',NULL,NULL,NULL,1798789680000,NULL,0,NULL,NULL,NULL,NULL,'portable_json',NULL,0,0,1798789680000,'null',NULL,NULL,0,'kernelsvm','b2366619-c562-41a2-9361-9012567fe2ba',NULL,NULL,NULL,NULL,NULL);
INSERT INTO "workflow_status" VALUES('e095b40120cd441189324a10272aaaa0','SUCCESS','train',NULL,NULL,NULL,NULL,NULL,NULL,'eaa79cc65ec040c8aac1d6fd7ccc690e',1798789680000,1798789680000,'1',NULL,NULL,NULL,1,'quick_fits',NULL,NULL,NULL,1798789680000,NULL,0,NULL,NULL,NULL,NULL,'portable_json',NULL,0,0,1798789680000,'null',NULL,NULL,0,'kernelsvm','29da8e32-bb7a-4eed-87e8-6e094ce399ab',NULL,NULL,NULL,NULL,NULL);
INSERT INTO "workflow_status" VALUES('86a4040b1445428da4eef2d90a8ce289','SUCCESS','train',NULL,NULL,NULL,NULL,NULL,NULL,'eaa79cc65ec040c8aac1d6fd7ccc690e',1798789680000,1798789681000,'1',NULL,NULL,NULL,1,'quick_fits',NULL,NULL,NULL,1798789680000,NULL,0,NULL,NULL,NULL,NULL,'portable_json',NULL,0,0,1798789681000,'null',NULL,NULL,0,'kernelsvm','1d3dfeb5-71e0-4606-a567-574a38b97db1',NULL,NULL,NULL,NULL,NULL);
INSERT INTO "workflow_status" VALUES('07e39708dead49569f9b8354edadfee3','SUCCESS','train',NULL,NULL,NULL,NULL,NULL,NULL,'eaa79cc65ec040c8aac1d6fd7ccc690e',1798789681000,1798789681000,'1',NULL,NULL,NULL,1,'quick_fits',NULL,NULL,NULL,1798789681000,NULL,0,NULL,NULL,NULL,NULL,'portable_json',NULL,0,0,1798789681000,'null',NULL,NULL,0,'kernelsvm','4b5b00be-59e1-4ee4-9375-7c93d1a37cd3',NULL,NULL,NULL,NULL,NULL);
INSERT INTO "workflow_status" VALUES('f640b35ba2ae418fb1dc328a38215917','SUCCESS','train',NULL,NULL,NULL,NULL,NULL,NULL,'eaa79cc65ec040c8aac1d6fd7ccc690e',1798789681000,1798789681000,'1',NULL,NULL,NULL,1,'quick_fits',NULL,NULL,NULL,1798789681000,NULL,0,NULL,NULL,NULL,NULL,'portable_json',NULL,0,0,1798789681000,'null',NULL,NULL,0,'kernelsvm','09cbab73-d5e9-4dcd-896b-8d1a617de5da',NULL,NULL,NULL,NULL,NULL);
INSERT INTO "workflow_status" VALUES('f87ee97207064721b5baa512cd53c2d8','SUCCESS','train',NULL,NULL,NULL,NULL,NULL,NULL,'eaa79cc65ec040c8aac1d6fd7ccc690e',1798789681000,1798789681000,'1',NULL,NULL,NULL,1,'quick_fits',NULL,NULL,NULL,1798789681000,NULL,0,NULL,NULL,NULL,NULL,'portable_json',NULL,0,0,1798789681000,'null',NULL,NULL,0,'kernelsvm','629cdaf6-1f04-4883-9b28-9eb1aab6fa11',NULL,NULL,NULL,NULL,NULL);
INSERT INTO "workflow_status" VALUES('881078b7ff2343f1b3ab12f87a63424b','SUCCESS','train',NULL,NULL,NULL,NULL,NULL,NULL,'eaa79cc65ec040c8aac1d6fd7ccc690e',1798789681000,1798789682000,'1',NULL,NULL,NULL,1,'quick_fits',NULL,NULL,NULL,1798789681000,NULL,0,NULL,NULL,NULL,NULL,'portable_json',NULL,0,0,1798789682000,'null',NULL,NULL,0,'kernelsvm','2336d48a-4975-4e13-a10a-b647564f702e',NULL,NULL,NULL,NULL,NULL);
INSERT INTO "workflow_status" VALUES('3e7a86e1dbe2492aaa96dce3e59cf2de','SUCCESS','train',NULL,NULL,NULL,NULL,NULL,NULL,'eaa79cc65ec040c8aac1d6fd7ccc690e',1798789682000,1798789683000,'1',NULL,NULL,NULL,1,'fits',NULL,NULL,NULL,1798789682000,NULL,0,NULL,NULL,NULL,NULL,'portable_json',NULL,0,0,1798789683000,'null',NULL,NULL,0,'kernelsvm','ea2efa9b-1ce6-4bc2-bf46-779759d9beb5',NULL,NULL,NULL,NULL,NULL);
INSERT INTO "workflow_status" VALUES('e5cc9860dde642079eaaf1de0832b794','SUCCESS','train',NULL,NULL,NULL,NULL,NULL,NULL,'eaa79cc65ec040c8aac1d6fd7ccc690e',1798789683000,1798789683000,'1',NULL,NULL,NULL,1,'quick_fits',NULL,NULL,NULL,1798789683000,NULL,0,NULL,NULL,NULL,NULL,'portable_json',NULL,0,0,1798789683000,'null',NULL,NULL,0,'kernelsvm','003111fd-b4bd-416c-8529-7ae1ebed1623',NULL,NULL,NULL,NULL,NULL);
INSERT INTO "workflow_status" VALUES('6d5e63a7a97545998deb615574e1c525','SUCCESS','train',NULL,NULL,NULL,NULL,NULL,NULL,'eaa79cc65ec040c8aac1d6fd7ccc690e',1798789683000,1798789683000,'1',NULL,NULL,NULL,1,'quick_fits',NULL,NULL,NULL,1798789683000,NULL,0,NULL,NULL,NULL,NULL,'portable_json',NULL,0,0,1798789683000,'null',NULL,NULL,0,'kernelsvm','098998cf-af98-4858-9366-6d5d47379a19',NULL,NULL,NULL,NULL,NULL);
INSERT INTO "workflow_status" VALUES('569889875ec245ca9f76f97609a4a051','SUCCESS','train',NULL,NULL,NULL,NULL,NULL,NULL,'eaa79cc65ec040c8aac1d6fd7ccc690e',1798789683000,1798789683000,'1',NULL,NULL,NULL,1,'quick_fits',NULL,NULL,NULL,1798789683000,NULL,0,NULL,NULL,NULL,NULL,'portable_json',NULL,0,0,1798789683000,'null',NULL,NULL,0,'kernelsvm','f5130915-09d5-4079-805b-a15640986ca6',NULL,NULL,NULL,NULL,NULL);
INSERT INTO "workflow_status" VALUES('da198d4d4ee14ebf8928a2110de3e164','SUCCESS','train',NULL,NULL,NULL,NULL,NULL,NULL,'eaa79cc65ec040c8aac1d6fd7ccc690e',1798789683000,1798789683000,'1',NULL,NULL,NULL,1,'quick_fits',NULL,NULL,NULL,1798789683000,NULL,0,NULL,NULL,NULL,NULL,'portable_json',NULL,0,0,1798789683000,'null',NULL,NULL,0,'kernelsvm','c0049cf3-3da3-4071-a2da-1ff14f272044',NULL,NULL,NULL,NULL,NULL);
INSERT INTO "workflow_status" VALUES('73fb6be4e2564bb9bfef1e57d898d7f9','SUCCESS','train',NULL,NULL,NULL,NULL,NULL,NULL,'eaa79cc65ec040c8aac1d6fd7ccc690e',1798789683000,1798789683000,'1',NULL,NULL,NULL,1,'quick_fits',NULL,NULL,NULL,1798789683000,NULL,0,NULL,NULL,NULL,NULL,'portable_json',NULL,0,0,1798789683000,'null',NULL,NULL,0,'kernelsvm','d9cd0109-7dee-4148-b595-17dae130e380',NULL,NULL,NULL,NULL,NULL);
INSERT INTO "workflow_status" VALUES('66564239006b4bdaba3a3d535caf9ef9','SUCCESS','train',NULL,NULL,NULL,NULL,NULL,NULL,'eaa79cc65ec040c8aac1d6fd7ccc690e',1798789683000,1798789683000,'1',NULL,NULL,NULL,1,'quick_fits',NULL,NULL,NULL,1798789683000,NULL,0,NULL,NULL,NULL,NULL,'portable_json',NULL,0,0,1798789683000,'null',NULL,NULL,0,'kernelsvm','8502e39a-e0ef-439f-be8c-6e8f8553b96b',NULL,NULL,NULL,NULL,NULL);
INSERT INTO "workflow_status" VALUES('dc5994b842154741ab6e896aa5ae9bfe','SUCCESS','train',NULL,NULL,NULL,NULL,NULL,NULL,'eaa79cc65ec040c8aac1d6fd7ccc690e',1798789683000,1798789683000,'1',NULL,NULL,NULL,1,'quick_fits',NULL,NULL,NULL,1798789683000,NULL,0,NULL,NULL,NULL,NULL,'portable_json',NULL,0,0,1798789683000,'null',NULL,NULL,0,'kernelsvm','836e1b71-a7fc-4d04-afdb-c41bd88c842f',NULL,NULL,NULL,NULL,NULL);
INSERT INTO "workflow_status" VALUES('d7a14f7f3ffe497cb317a31ee824c94c','SUCCESS','train',NULL,NULL,NULL,NULL,NULL,NULL,'eaa79cc65ec040c8aac1d6fd7ccc690e',1798789684000,1798789684000,'1',NULL,NULL,NULL,1,'quick_fits',NULL,NULL,NULL,1798789684000,NULL,0,NULL,NULL,NULL,NULL,'portable_json',NULL,0,0,1798789684000,'null',NULL,NULL,0,'kernelsvm','d5a0e8e5-7771-457b-aa0a-a48d3afb50f2',NULL,NULL,NULL,NULL,NULL);
INSERT INTO "workflow_status" VALUES('ba0af9a6b6d649ab987bb0d31ca717bb','SUCCESS','train',NULL,NULL,NULL,NULL,NULL,NULL,'eaa79cc65ec040c8aac1d6fd7ccc690e',1798789684000,1798789684000,'1',NULL,NULL,NULL,1,'quick_fits',NULL,NULL,NULL,1798789684000,NULL,0,NULL,NULL,NULL,NULL,'portable_json',NULL,0,0,1798789684000,'null',NULL,NULL,0,'kernelsvm','e663399f-858b-434d-b00e-a898100202bd',NULL,NULL,NULL,NULL,NULL);
INSERT INTO "workflow_status" VALUES('edc80382bc89403f892aaca6c1c24f58','CANCELLED','train',NULL,NULL,NULL,NULL,NULL,NULL,NULL,1798789688000,1798789688000,'1',NULL,NULL,NULL,0,'quick_fits',NULL,NULL,NULL,NULL,NULL,0,NULL,NULL,NULL,NULL,'portable_json',NULL,0,0,1798789688000,'null',NULL,NULL,0,'kernelsvm','00bfdeaf-d79a-4f19-a6c8-dbbcf0855d81',NULL,NULL,NULL,NULL,NULL);
INSERT INTO "workflow_status" VALUES('879581fe9407459ca1fadf4ee9d6f2cf','ENQUEUED','train',NULL,NULL,NULL,NULL,NULL,NULL,NULL,1798789688000,1798789688000,'1',NULL,NULL,NULL,0,'quick_fits',NULL,NULL,NULL,NULL,NULL,0,NULL,NULL,NULL,NULL,'portable_json',NULL,0,0,NULL,'null',NULL,NULL,0,'kernelsvm','b511a84c-e8aa-42ea-8519-d04443a99b1d',NULL,NULL,NULL,NULL,NULL);
INSERT INTO "workflow_status" VALUES('a9af081fca334f59988fdddca0d64d1c','ENQUEUED','train',NULL,NULL,NULL,NULL,NULL,NULL,NULL,1798789688000,1798789688000,'1',NULL,NULL,NULL,0,'quick_fits',NULL,NULL,NULL,NULL,NULL,0,NULL,NULL,NULL,NULL,'portable_json',NULL,0,0,NULL,'null',NULL,NULL,0,'kernelsvm','3dbbc5b7-f9e5-4979-aceb-8ce821f225ce',NULL,NULL,NULL,NULL,NULL);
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
