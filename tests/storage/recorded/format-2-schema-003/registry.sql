BEGIN TRANSACTION;
CREATE TABLE application_versions (
    version_id TEXT NOT NULL PRIMARY KEY,
    version_name TEXT NOT NULL UNIQUE,
    version_timestamp INTEGER NOT NULL DEFAULT (strftime('%s','now') * 1000),
    created_at INTEGER NOT NULL DEFAULT (strftime('%s','now') * 1000)
, "application_name" TEXT DEFAULT NULL);
INSERT INTO "application_versions" VALUES('2bdc78da-7eee-4e7d-947f-181de64fdf29','1',1798582826000,1798582826000,'kernelsvm');
CREATE TABLE changes (
	topic TEXT NOT NULL, 
	serial BIGINT NOT NULL, 
	PRIMARY KEY (topic)
);
INSERT INTO "changes" VALUES('MODELS',19);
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
	finished_at TEXT, idempotency_key TEXT, fingerprint TEXT, 
	PRIMARY KEY (id)
);
INSERT INTO "jobs" VALUES('eaffbea4bb184193927d32e5eed2c90c','three-classes','succeeded',1.0,'{"input": {"key": "inputs/eaffbea4bb184193927d32e5eed2c90c.joblib", "sha256": "decd24cc6cea479bb67fee22f91a5e35494802c5d2a7b6cb22f235e3f2b94d3b", "size_bytes": 808}, "activate": true, "timeout_seconds": 3600}',1,NULL,'2026-12-29T22:20:19.074Z','2026-12-29T22:20:27.910Z','2026-12-29T22:20:28.020Z',NULL,NULL);
INSERT INTO "jobs" VALUES('0b5df82a47a04ca38fe8d638a79cbbee','composed','succeeded',1.0,'{"input": {"key": "inputs/0b5df82a47a04ca38fe8d638a79cbbee.joblib", "sha256": "43c2fbb75a4510fc7fad596f905b9205d25695a311b39392a4d9cb54e3307af7", "size_bytes": 1041}, "activate": true, "timeout_seconds": 3600}',1,NULL,'2026-12-29T22:20:28.060Z','2026-12-29T22:20:28.097Z','2026-12-29T22:20:28.208Z',NULL,NULL);
INSERT INTO "jobs" VALUES('38119725543b4f658c4086581186f3d9','named','succeeded',1.0,'{"input": {"key": "inputs/38119725543b4f658c4086581186f3d9.joblib", "sha256": "38cc186c9c312cab2a6146e2fa670caccdeeb88a62a580fd701e6403c0267004", "size_bytes": 873}, "activate": true, "timeout_seconds": 3600}',1,NULL,'2026-12-29T22:20:28.239Z','2026-12-29T22:20:28.273Z','2026-12-29T22:20:28.406Z',NULL,NULL);
INSERT INTO "jobs" VALUES('8cb05a64c23046bca9d8861079d7faf9','precomputed','succeeded',1.0,'{"input": {"key": "inputs/8cb05a64c23046bca9d8861079d7faf9.joblib", "sha256": "0b69b7ab9702e3fe5fe3e09dcd992b76211dda8d68e257c2c6c811e2b37971aa", "size_bytes": 1166}, "activate": true, "timeout_seconds": 3600}',1,NULL,'2026-12-29T22:20:28.487Z','2026-12-29T22:20:28.553Z','2026-12-29T22:20:28.684Z',NULL,NULL);
INSERT INTO "jobs" VALUES('aab38fe486564f28b8039905faddd483','table','succeeded',1.0,'{"input": {"key": "inputs/aab38fe486564f28b8039905faddd483.joblib", "sha256": "3a65cda0a4eca51998a80a72e9b4be4e253bedf86234ba702d11afb776e55e68", "size_bytes": 1783}, "activate": true, "timeout_seconds": 3600}',1,NULL,'2026-12-29T22:20:28.753Z','2026-12-29T22:20:28.789Z','2026-12-29T22:20:28.941Z',NULL,NULL);
INSERT INTO "jobs" VALUES('ff5a127ba63d4254b3251e54db5af682','calibrated','succeeded',1.0,'{"input": {"key": "inputs/ff5a127ba63d4254b3251e54db5af682.joblib", "sha256": "c0b95f177be7224b0a8c7c1f711be8e50715d24aced10d454559c3f938e915cb", "size_bytes": 955}, "activate": true, "timeout_seconds": 3600}',1,NULL,'2026-12-29T22:20:28.976Z','2026-12-29T22:20:29.008Z','2026-12-29T22:20:29.340Z',NULL,NULL);
INSERT INTO "jobs" VALUES('bbb13b0055454959b1e1a95dacae56dd','novelty','succeeded',1.0,'{"input": {"key": "inputs/bbb13b0055454959b1e1a95dacae56dd.joblib", "sha256": "9a57076a37b71538536cb8bc7ee070d115c485fcffb2cdaf2052d69d09631e23", "size_bytes": 793}, "activate": true, "timeout_seconds": 3600}',1,NULL,'2026-12-29T22:20:29.368Z','2026-12-29T22:20:29.403Z','2026-12-29T22:20:29.524Z',NULL,NULL);
INSERT INTO "jobs" VALUES('50225e04965a4b1b9cbe018984e5a466','nystrom','succeeded',1.0,'{"input": {"key": "inputs/50225e04965a4b1b9cbe018984e5a466.joblib", "sha256": "29c25749882ecfb188f5bdbd75e370f7c3f902912d682edfd8116cd627869a4e", "size_bytes": 880}, "activate": true, "timeout_seconds": 3600}',1,NULL,'2026-12-29T22:20:29.560Z','2026-12-29T22:20:29.599Z','2026-12-29T22:20:29.753Z',NULL,NULL);
INSERT INTO "jobs" VALUES('86f2e367074540f4a14f888f4c993a9b','text','succeeded',1.0,'{"input": {"key": "inputs/86f2e367074540f4a14f888f4c993a9b.joblib", "sha256": "a0a431d3115bde772248a9eac50730a8b0ad5e712e999ba0decfe98c73e8e7fa", "size_bytes": 850}, "activate": true, "timeout_seconds": 3600}',1,NULL,'2026-12-29T22:20:29.787Z','2026-12-29T22:20:29.831Z','2026-12-29T22:20:29.918Z',NULL,NULL);
INSERT INTO "jobs" VALUES('29d633d016c54e9594fd785850278e51','readings','succeeded',1.0,'{"input": {"key": "inputs/29d633d016c54e9594fd785850278e51.joblib", "sha256": "e784a56ea8f487f8a97518531730c2c95db0bfbd7259e8d97cdd3294b8519cff", "size_bytes": 1168}, "activate": true, "timeout_seconds": 3600}',1,NULL,'2026-12-29T22:20:30.539Z','2026-12-29T22:20:30.565Z','2026-12-29T22:20:30.680Z',NULL,NULL);
INSERT INTO "jobs" VALUES('08e671566e56454cba255a965813e35d','bounded','succeeded',1.0,'{"input": {"key": "inputs/08e671566e56454cba255a965813e35d.joblib", "sha256": "337b4250e94463afe52bad8e8724683ddd88afca73d37fc72f737a28d1a309dc", "size_bytes": 2445}, "activate": true, "timeout_seconds": 3600}',1,NULL,'2026-12-29T22:20:30.709Z','2026-12-29T22:20:30.731Z','2026-12-29T22:20:30.985Z',NULL,NULL);
INSERT INTO "jobs" VALUES('3385611f6b814987afb2895cffb2f4a3','sparse','succeeded',1.0,'{"input": {"key": "inputs/3385611f6b814987afb2895cffb2f4a3.joblib", "sha256": "b23daf341d954f2c2a3935703aeab951d825e1f9919bcddf63f3127fd4e1f4ed", "size_bytes": 1620}, "activate": true, "timeout_seconds": 3600}',1,NULL,'2026-12-29T22:20:31.021Z','2026-12-29T22:20:31.048Z','2026-12-29T22:20:31.172Z',NULL,NULL);
INSERT INTO "jobs" VALUES('a449b45c89bb4d3399946e919906e161','gate','succeeded',1.0,'{"input": {"key": "inputs/a449b45c89bb4d3399946e919906e161.joblib", "sha256": "f5ffa2af496834d0f4fa13c1869497e839f1eb4fa8a49f0b1ed234bf2008a4f2", "size_bytes": 861}, "activate": true, "timeout_seconds": 3600}',1,NULL,'2026-12-29T22:20:31.199Z','2026-12-29T22:20:31.227Z','2026-12-29T22:20:31.332Z','first','6e9055ba7873f7c176cfbc31532eed786efc09bb76435dc4983ad960e77463e9');
INSERT INTO "jobs" VALUES('ed180127382b49cf8804800f984f52ae','gate','succeeded',1.0,'{"input": {"key": "inputs/ed180127382b49cf8804800f984f52ae.joblib", "sha256": "a14b7324bb045785e7abe87db07e6a91800d25b0c3206c218de8e66da5a844af", "size_bytes": 867}, "activate": true, "timeout_seconds": 3600}',2,NULL,'2026-12-29T22:20:31.364Z','2026-12-29T22:20:31.394Z','2026-12-29T22:20:31.480Z','second','cce3469f98628bd6550f48b185da05dcc387c344ccba2c3f8385210891aef511');
INSERT INTO "jobs" VALUES('b134502a3a3b4ef9a2ff3e7f71175308','gate','succeeded',1.0,'{"input": {"key": "inputs/b134502a3a3b4ef9a2ff3e7f71175308.joblib", "sha256": "9801d52d74fdba94879ea780e257ccaa05c29fe913413e9e3379e523e99bfd58", "size_bytes": 879}, "activate": false, "timeout_seconds": 3600}',3,NULL,'2026-12-29T22:20:31.510Z','2026-12-29T22:20:31.543Z','2026-12-29T22:20:31.628Z','inactive','e4783acb5da6603a210b0ea60c870e2ffa2c1edc6f6ff1d7ac330a73472cff99');
INSERT INTO "jobs" VALUES('b1263cc18f8b4afb8de5d23284325ca1','gate','failed',7.30700575960900877703e-01,'{"input": {"key": "inputs/b1263cc18f8b4afb8de5d23284325ca1.joblib", "sha256": "8cecb516f13fc8a3b2a83b815eae1e32639870aa6740a282d30a8d87728250b3", "size_bytes": 96826}, "activate": true, "timeout_seconds": 1}',NULL,'{"kind": "invalid", "code": "timed_out", "message": "The fit was stopped after timeout_seconds (1). Allow it more time, lower C, scale the columns, or send fewer rows.", "errors": [["timeout_seconds", "The fit was stopped after timeout_seconds (1). Allow it more time, lower C, scale the columns, or send fewer rows."]]}','2026-12-29T22:20:31.753Z','2026-12-29T22:20:31.787Z','2026-12-29T22:20:32.826Z',NULL,NULL);
INSERT INTO "jobs" VALUES('cc4e30308a4e4540979ece0aeab2d1f4','again','succeeded',1.0,'{"input": {"key": "inputs/cc4e30308a4e4540979ece0aeab2d1f4.joblib", "sha256": "683269ac3a1e54f2ce0478b492469f43d409c13d7f378dd7276f3d1f1f5116e4", "size_bytes": 873}, "activate": true, "timeout_seconds": 3600}',1,NULL,'2026-12-29T22:20:32.852Z','2026-12-29T22:20:32.893Z','2026-12-29T22:20:32.982Z','deleted','53cbf0e16c4891a65a9c86f3f2d452758a60affdbbd20d3c69dd11f17db68c1b');
INSERT INTO "jobs" VALUES('46c5f60c70314be296eec7e9428ce8a9','gate','cancelled',0.0,'{"input": {"key": "inputs/46c5f60c70314be296eec7e9428ce8a9.joblib", "sha256": "d5f38c802d62ef9b184233c51974a01d36c5c17b3be2183a6e5a62e1d3417523", "size_bytes": 885}, "activate": true, "timeout_seconds": 3600}',NULL,'{"kind": "conflict", "code": "cancelled", "message": "The job was cancelled.", "errors": []}','2026-12-29T22:20:38.385Z',NULL,'2026-12-29T22:20:38.422Z','cancelled','048ddb955dfc20ac66bcebd8dd87e62f1edd369499a9d2a2af4f0be542d1f486');
INSERT INTO "jobs" VALUES('832e574f88de448eb2d484e95f6cedd1','again','queued',0.0,'{"input": {"key": "inputs/832e574f88de448eb2d484e95f6cedd1.joblib", "sha256": "4acb41fdb8a5886700541cefb794c63517227c4ba23bb82285f569c6661c8970", "size_bytes": 867}, "activate": true, "timeout_seconds": 3600}',NULL,NULL,'2026-12-29T22:20:38.477Z',NULL,NULL,'queued','1c73588bd9e6ab38ee15d4c3b9ef2c53c5b74c3ad9661aa773787a0bd5732dab');
CREATE TABLE kernelsvm_migrations (
	version_num VARCHAR(32) NOT NULL, 
	CONSTRAINT kernelsvm_migrations_pkc PRIMARY KEY (version_num)
);
INSERT INTO "kernelsvm_migrations" VALUES('003');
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
INSERT INTO "loose_files" VALUES('inputs/eaffbea4bb184193927d32e5eed2c90c.joblib','eaffbea4bb184193927d32e5eed2c90c','2026-12-29T22:20:19.054Z');
INSERT INTO "loose_files" VALUES('inputs/0b5df82a47a04ca38fe8d638a79cbbee.joblib','0b5df82a47a04ca38fe8d638a79cbbee','2026-12-29T22:20:28.052Z');
INSERT INTO "loose_files" VALUES('inputs/38119725543b4f658c4086581186f3d9.joblib','38119725543b4f658c4086581186f3d9','2026-12-29T22:20:28.230Z');
INSERT INTO "loose_files" VALUES('inputs/8cb05a64c23046bca9d8861079d7faf9.joblib','8cb05a64c23046bca9d8861079d7faf9','2026-12-29T22:20:28.476Z');
INSERT INTO "loose_files" VALUES('inputs/aab38fe486564f28b8039905faddd483.joblib','aab38fe486564f28b8039905faddd483','2026-12-29T22:20:28.745Z');
INSERT INTO "loose_files" VALUES('inputs/ff5a127ba63d4254b3251e54db5af682.joblib','ff5a127ba63d4254b3251e54db5af682','2026-12-29T22:20:28.970Z');
INSERT INTO "loose_files" VALUES('inputs/bbb13b0055454959b1e1a95dacae56dd.joblib','bbb13b0055454959b1e1a95dacae56dd','2026-12-29T22:20:29.362Z');
INSERT INTO "loose_files" VALUES('inputs/50225e04965a4b1b9cbe018984e5a466.joblib','50225e04965a4b1b9cbe018984e5a466','2026-12-29T22:20:29.553Z');
INSERT INTO "loose_files" VALUES('inputs/86f2e367074540f4a14f888f4c993a9b.joblib','86f2e367074540f4a14f888f4c993a9b','2026-12-29T22:20:29.779Z');
INSERT INTO "loose_files" VALUES('inputs/29d633d016c54e9594fd785850278e51.joblib','29d633d016c54e9594fd785850278e51','2026-12-29T22:20:30.533Z');
INSERT INTO "loose_files" VALUES('inputs/08e671566e56454cba255a965813e35d.joblib','08e671566e56454cba255a965813e35d','2026-12-29T22:20:30.704Z');
INSERT INTO "loose_files" VALUES('inputs/3385611f6b814987afb2895cffb2f4a3.joblib','3385611f6b814987afb2895cffb2f4a3','2026-12-29T22:20:31.013Z');
INSERT INTO "loose_files" VALUES('inputs/a449b45c89bb4d3399946e919906e161.joblib','a449b45c89bb4d3399946e919906e161','2026-12-29T22:20:31.193Z');
INSERT INTO "loose_files" VALUES('inputs/ed180127382b49cf8804800f984f52ae.joblib','ed180127382b49cf8804800f984f52ae','2026-12-29T22:20:31.358Z');
INSERT INTO "loose_files" VALUES('inputs/b134502a3a3b4ef9a2ff3e7f71175308.joblib','b134502a3a3b4ef9a2ff3e7f71175308','2026-12-29T22:20:31.503Z');
INSERT INTO "loose_files" VALUES('inputs/b1263cc18f8b4afb8de5d23284325ca1.joblib','b1263cc18f8b4afb8de5d23284325ca1','2026-12-29T22:20:31.745Z');
INSERT INTO "loose_files" VALUES('artifacts/gate-757b02a87f694656aba54f8fc6f3e42e.joblib','b1263cc18f8b4afb8de5d23284325ca1','2026-12-29T22:20:31.789Z');
INSERT INTO "loose_files" VALUES('inputs/cc4e30308a4e4540979ece0aeab2d1f4.joblib','cc4e30308a4e4540979ece0aeab2d1f4','2026-12-29T22:20:32.845Z');
INSERT INTO "loose_files" VALUES('artifacts/again-fce9227249574de586adc7a57bf17cd3.joblib',NULL,'2026-12-29T22:20:33.010Z');
INSERT INTO "loose_files" VALUES('inputs/46c5f60c70314be296eec7e9428ce8a9.joblib','46c5f60c70314be296eec7e9428ce8a9','2026-12-29T22:20:38.372Z');
INSERT INTO "loose_files" VALUES('inputs/832e574f88de448eb2d484e95f6cedd1.joblib','832e574f88de448eb2d484e95f6cedd1','2026-12-29T22:20:38.468Z');
CREATE TABLE model_aliases (
	model TEXT NOT NULL, 
	alias TEXT NOT NULL, 
	version INTEGER NOT NULL, 
	updated_at TEXT NOT NULL, 
	PRIMARY KEY (model, alias), 
	FOREIGN KEY(model, version) REFERENCES model_versions (model, version)
);
INSERT INTO "model_aliases" VALUES('gate','production',1,'2026-12-29T22:20:31.667Z');
INSERT INTO "model_aliases" VALUES('gate','candidate',3,'2026-12-29T22:20:31.689Z');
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
INSERT INTO "model_versions" VALUES('three-classes',1,'eaffbea4bb184193927d32e5eed2c90c','artifacts/three-classes-f0f8a67b043e474ca85bb15774e2b1cc.joblib','f6baf614af7277a1442f0ef46514ec4ea7638a9fc270c800a5d8244057659d24',2773,'{"task": "classification", "kernel": {"type": "rbf", "gamma": 0.5000000000000001}, "C": 10.0, "nu": null, "epsilon": null, "probability": false, "scale": "standard", "classes": ["NA", "c", "\u00e9"], "positive": null, "n_features": 2, "n_support_vectors": 6, "n_samples": 6, "metrics": {"train": {"accuracy": 1.0, "balanced_accuracy": 1.0, "macro_f1": 1.0, "precision": 1.0, "recall": 1.0, "positive": null, "baseline": {"accuracy": 0.3333333333333333, "balanced_accuracy": 0.3333333333333333, "macro_f1": 0.16666666666666666}, "classes": ["NA", "c", "\u00e9"], "f1": [1.0, 1.0, 1.0], "confusion_matrix": [[2, 0, 0], [0, 2, 0], [0, 0, 2]]}}, "solver": {"name": "block", "converged": true, "iterations": 28, "seconds": 0.027374018000045908, "kkt_gap": 0.0006820047091860015, "dual_objective": -10.476217854517884, "duality_gap": 0.018849873005598695, "margin": 0.6008498899908511, "peak_memory_bytes": 115658752}, "tuning": null, "bias": [-0.02500218686987804, 0.28957180206413236, 0.14669720696844807], "weights": null, "warnings": [], "columns": [{"name": null, "position": 0, "type": "number"}, {"name": null, "position": 1, "type": "number"}]}','2026-12-29T22:20:28.005Z',1);
INSERT INTO "model_versions" VALUES('composed',1,'0b5df82a47a04ca38fe8d638a79cbbee','artifacts/composed-e8ba7134f0b440b6b0d5fc6a42e2604a.joblib','67f179279d956ff6625f3e3b60a50a30e6ed88a915f4f8fc708272c76dcb2583',2917,'{"task": "classification", "kernel": {"type": "sum", "kernels": [{"type": "formula", "params": {"s": 2.0}, "formula": "1 / (1 + sqdist(x, y) / s**2)"}, {"type": "poly", "gamma": 1.926163723916533, "coef0": 0.0, "degree": 2, "columns": [0]}], "weights": [1.0, 0.5]}, "C": 1.0, "nu": null, "epsilon": null, "probability": false, "scale": "minmax", "classes": [false, true], "positive": null, "n_features": 2, "n_support_vectors": 6, "n_samples": 6, "metrics": {"train": {"accuracy": 1.0, "balanced_accuracy": 1.0, "macro_f1": 1.0, "precision": 1.0, "recall": 1.0, "positive": true, "baseline": {"accuracy": 0.5, "balanced_accuracy": 0.5, "macro_f1": 0.3333333333333333}, "classes": [false, true], "f1": [1.0, 1.0], "confusion_matrix": [[3, 0], [0, 3]]}}, "solver": {"name": "block", "converged": true, "iterations": 3, "seconds": 0.029009570999733114, "kkt_gap": 0.0, "dual_objective": -5.291948295220079, "duality_gap": 0.0, "margin": 1.6806702456244884, "peak_memory_bytes": 115490816}, "tuning": null, "bias": 0.07378987051232477, "weights": null, "warnings": [], "columns": [{"name": null, "position": 0, "type": "number"}, {"name": null, "position": 1, "type": "number"}]}','2026-12-29T22:20:28.197Z',1);
INSERT INTO "model_versions" VALUES('named',1,'38119725543b4f658c4086581186f3d9','artifacts/named-da5c795dffc8432998fcc982b4458996.joblib','6a489fb17fc797df048721c8af1c50e9c39de15d7005fd3a006a78ca7b34127f',2672,'{"task": "classification", "kernel": {"type": "linear"}, "C": 1.0, "nu": null, "epsilon": null, "probability": false, "scale": "standard", "classes": [false, true], "positive": null, "n_features": 2, "n_support_vectors": 6, "n_samples": 6, "metrics": {"train": {"accuracy": 0.6666666666666666, "balanced_accuracy": 0.6666666666666666, "macro_f1": 0.6666666666666666, "precision": 0.6666666666666666, "recall": 0.6666666666666666, "positive": true, "baseline": {"accuracy": 0.5, "balanced_accuracy": 0.5, "macro_f1": 0.3333333333333333}, "classes": [false, true], "f1": [0.6666666666666666, 0.6666666666666666], "confusion_matrix": [[2, 1], [1, 2]]}}, "solver": {"name": "block", "converged": true, "iterations": 8, "seconds": 0.03856167300000379, "kkt_gap": 1.2212453270876722e-15, "dual_objective": -4.943317177765591, "duality_gap": 7.57658773947444e-16, "margin": 2.592902791865166, "peak_memory_bytes": 115580928}, "tuning": null, "bias": -0.9166728423424098, "weights": [1.041663578828796, -0.16665431531518157], "warnings": [], "columns": [{"name": "z", "position": 0, "type": "number"}, {"name": "a", "position": 1, "type": "number"}]}','2026-12-29T22:20:28.396Z',1);
INSERT INTO "model_versions" VALUES('precomputed',1,'8cb05a64c23046bca9d8861079d7faf9','artifacts/precomputed-2b326932dbf545dcb3d0c26994deb8bc.joblib','d4a0df27f557c6d116c5a0bd735d003e6827695467d6374bfcfc556474049ef3',2563,'{"task": "classification", "kernel": {"type": "precomputed"}, "C": 1.0, "nu": null, "epsilon": null, "probability": false, "scale": "none", "classes": [1, 2], "positive": null, "n_features": 6, "n_support_vectors": 6, "n_samples": 6, "metrics": {"train": {"accuracy": 0.6666666666666666, "balanced_accuracy": 0.6666666666666666, "macro_f1": 0.6666666666666666, "precision": 0.6666666666666666, "recall": 0.6666666666666666, "positive": 2, "baseline": {"accuracy": 0.5, "balanced_accuracy": 0.5, "macro_f1": 0.3333333333333333}, "classes": [1, 2], "f1": [0.6666666666666666, 0.6666666666666666], "confusion_matrix": [[2, 1], [1, 2]]}}, "solver": {"name": "block", "converged": true, "iterations": 4, "seconds": 0.03738986100006514, "kkt_gap": 0.0, "dual_objective": -5.1973529411764705, "duality_gap": 0.0, "margin": 1.960606959469313, "peak_memory_bytes": 116473856}, "tuning": null, "bias": -0.9647058823529413, "weights": null, "warnings": [], "support_indices": [0, 1, 2, 3, 4, 5], "columns": [{"name": null, "position": 0, "type": "number"}, {"name": null, "position": 1, "type": "number"}, {"name": null, "position": 2, "type": "number"}, {"name": null, "position": 3, "type": "number"}, {"name": null, "position": 4, "type": "number"}, {"name": null, "position": 5, "type": "number"}]}','2026-12-29T22:20:28.675Z',1);
INSERT INTO "model_versions" VALUES('table',1,'aab38fe486564f28b8039905faddd483','artifacts/table-4126a0f5821a4aa594c493b914bc2605.joblib','93a3cf16286ebff9d014131b56d02c2a2453537da66aa0db0deb08cd52f22b73',3595,'{"task": "regression", "kernel": {"type": "rbf", "gamma": 0.3445729756337682}, "C": 1.0, "nu": null, "epsilon": 0.12383860464330175, "probability": false, "scale": "standard", "classes": null, "positive": null, "n_features": 7, "n_support_vectors": 5, "n_samples": 5, "metrics": {"train": {"r2": 0.7750090540674547, "mae": 0.3936178050507001, "rmse": 0.587406260336193, "baseline": {"r2": 0.0, "mae": 1.02, "rmse": 1.2383860464330174}}, "cv": {"folds": 2, "r2": -0.35678863907860503, "mae": 1.257251242399131, "rmse": 1.4424878012971025, "baseline": {"r2": 0.0, "mae": 1.02, "rmse": 1.2383860464330176}}}, "solver": {"name": "block", "converged": true, "iterations": 10, "seconds": 0.06858130199998413, "kkt_gap": 0.0004971182245944727, "dual_objective": -2.10555415148087, "duality_gap": 0.00033761448208562156, "margin": null, "peak_memory_bytes": 116633600}, "tuning": null, "bias": 4.414135313766044, "weights": null, "warnings": [{"code": "unlabelled_rows", "message": "Rows left out for having no label: 1, the first at X row 3, column ''price''."}, {"code": "missing_values", "message": "Values are missing (1 in column ''rooms''), the first at X row 1. A missing number or date takes the training median; a missing category matches no named one; a missing text is empty."}], "columns": [{"name": "town", "position": 0, "type": "category", "categories": ["Bergen", "Oslo"]}, {"name": "rooms", "position": 1, "type": "number"}, {"name": "lift", "position": 2, "type": "boolean"}, {"name": "sold", "position": 3, "type": "date", "features": ["days"], "reading": {"date_order": null, "short_years": [1937, 2036], "utc_offset": "+00:00"}}, {"name": "at", "position": 4, "type": "time", "features": ["day_sin", "day_cos"], "reading": {"utc_offset": "+00:00"}}]}','2026-12-29T22:20:28.927Z',1);
INSERT INTO "model_versions" VALUES('calibrated',1,'ff5a127ba63d4254b3251e54db5af682','artifacts/calibrated-fcfc5ebdb31c41b593ae6dcf3c903de9.joblib','06356221952967a012c6602cbae636a945392c88bfbe28179fa901b0f18e6797',3973,'{"task": "classification", "kernel": {"type": "rbf", "gamma": 0.12500000000000003}, "C": 4.0, "nu": null, "epsilon": null, "probability": true, "scale": "standard", "classes": [false, true], "positive": null, "n_features": 2, "n_support_vectors": 6, "n_samples": 6, "metrics": {"train": {"accuracy": 1.0, "balanced_accuracy": 1.0, "macro_f1": 1.0, "precision": 1.0, "recall": 1.0, "positive": true, "baseline": {"accuracy": 0.5, "balanced_accuracy": 0.5, "macro_f1": 0.3333333333333333}, "classes": [false, true], "f1": [1.0, 1.0], "confusion_matrix": [[3, 0], [0, 3]]}}, "solver": {"name": "block", "converged": true, "iterations": 8, "seconds": 0.04950019900024927, "kkt_gap": 2.220446049250313e-16, "dual_objective": -14.236870571577509, "duality_gap": 5.142733231679135e-16, "margin": 0.5592227334958908, "peak_memory_bytes": 117420032}, "tuning": {"metric": "accuracy", "folds": 2, "finished": true, "seconds": 0.19578137899998183, "best": {"kernel": {"type": "rbf", "gamma": 0.12500000000000003}, "C": 4.0, "score": 0.6666666666666666, "folds": 2, "state": "complete"}, "trials": [{"kernel": {"type": "rbf", "gamma": 0.5000000000000001}, "C": 1.0, "score": 0.3333333333333333, "folds": 2, "state": "complete"}, {"kernel": {"type": "rbf", "gamma": 0.5000000000000001}, "C": 4.0, "score": 0.5, "folds": 2, "state": "complete"}, {"kernel": {"type": "rbf", "gamma": 0.12500000000000003}, "C": 1.0, "score": 0.3333333333333333, "folds": 2, "state": "complete"}, {"kernel": {"type": "rbf", "gamma": 0.12500000000000003}, "C": 4.0, "score": 0.6666666666666666, "folds": 2, "state": "complete"}, {"kernel": {"type": "rbf", "gamma": 2.0000000000000004}, "C": 1.0, "score": 0.3333333333333333, "folds": 2, "state": "complete"}, {"kernel": {"type": "rbf", "gamma": 2.0000000000000004}, "C": 4.0, "score": 0.3333333333333333, "folds": 2, "state": "complete"}, {"kernel": {"type": "rbf", "gamma": 0.03125000000000001}, "C": 1.0, "score": 0.3333333333333333, "folds": 2, "state": "complete"}, {"kernel": {"type": "rbf", "gamma": 0.03125000000000001}, "C": 4.0, "score": 0.3333333333333333, "folds": 2, "state": "complete"}, {"kernel": {"type": "rbf", "gamma": 8.000000000000002}, "C": 1.0, "score": 0.3333333333333333, "folds": 2, "state": "complete"}, {"kernel": {"type": "rbf", "gamma": 8.000000000000002}, "C": 4.0, "score": 0.3333333333333333, "folds": 2, "state": "complete"}, {"kernel": {"type": "rbf", "gamma": 0.007812500000000002}, "C": 1.0, "score": 0.3333333333333333, "folds": 2, "state": "complete"}, {"kernel": {"type": "rbf", "gamma": 0.007812500000000002}, "C": 4.0, "score": 0.3333333333333333, "folds": 2, "state": "complete"}]}, "bias": 0.6466213694177073, "weights": null, "warnings": [{"code": "probabilities_uninformative", "message": "On held-out rows the scores did not tell the classes apart, so the probabilities say little more than how common each class is. Try more rows, another kernel, or tune."}], "columns": [{"name": null, "position": 0, "type": "number"}, {"name": null, "position": 1, "type": "number"}]}','2026-12-29T22:20:29.331Z',1);
INSERT INTO "model_versions" VALUES('novelty',1,'bbb13b0055454959b1e1a95dacae56dd','artifacts/novelty-2ae035346f484c04b693e2aaa65e1aae.joblib','b2bd8d20b52f76ab82c49b6d10360b030381d2f18643e8112b5dfd925f85738f',2366,'{"task": "novelty", "kernel": {"type": "rbf", "gamma": 0.5000000000000001}, "C": null, "nu": 0.5, "epsilon": null, "probability": false, "scale": "standard", "classes": null, "positive": null, "n_features": 2, "n_support_vectors": 5, "n_samples": 6, "metrics": {"train": {"outlier_share": 0.5}}, "solver": {"name": "block", "converged": true, "iterations": 10, "seconds": 0.025302382000063517, "kkt_gap": 0.0004243520127422684, "dual_objective": 1.3242022094997516, "duality_gap": 0.00031314873867311743, "margin": null, "peak_memory_bytes": 115613696}, "tuning": null, "bias": -0.8828213110606076, "weights": null, "warnings": [], "columns": [{"name": null, "position": 0, "type": "number"}, {"name": null, "position": 1, "type": "number"}]}','2026-12-29T22:20:29.514Z',1);
INSERT INTO "model_versions" VALUES('nystrom',1,'50225e04965a4b1b9cbe018984e5a466','artifacts/nystrom-0604032af42e40e3b93ae3036c776a6e.joblib','14086c9f45e0ab65dda5f184ea72bb142c48e5374e163e075d6c81dff3c2e23c',2629,'{"task": "classification", "kernel": {"type": "rbf", "gamma": 0.5000000000000001}, "C": null, "nu": 0.5, "epsilon": null, "probability": false, "scale": "standard", "classes": [false, true], "positive": null, "n_features": 2, "n_support_vectors": 6, "n_samples": 6, "metrics": {"train": {"accuracy": 1.0, "balanced_accuracy": 1.0, "macro_f1": 1.0, "precision": 1.0, "recall": 1.0, "positive": true, "baseline": {"accuracy": 0.5, "balanced_accuracy": 0.5, "macro_f1": 0.3333333333333333}, "classes": [false, true], "f1": [1.0, 1.0], "confusion_matrix": [[3, 0], [0, 3]]}}, "solver": {"name": "nystrom", "converged": true, "iterations": 6, "seconds": 0.06479872499994599, "kkt_gap": null, "dual_objective": 3.8373881597743584, "duality_gap": 0.0009814979531721306, "margin": 0.7219333777264668, "peak_memory_bytes": 118775808}, "tuning": null, "bias": 0.24078801302509956, "weights": null, "warnings": [], "columns": [{"name": null, "position": 0, "type": "number"}, {"name": null, "position": 1, "type": "number"}]}','2026-12-29T22:20:29.744Z',1);
INSERT INTO "model_versions" VALUES('text',1,'86f2e367074540f4a14f888f4c993a9b','artifacts/text-2294a826e62648c3b14a83ad1742003b.joblib','93e5a8f4a8257daa446ad84ca6a58f133cd1f04ef3bc48516ae6266a5c10d3d8',2406,'{"task": "classification", "kernel": {"type": "spectrum", "normalize": true, "k": 3}, "C": 1.0, "nu": null, "epsilon": null, "probability": false, "scale": "none", "classes": [0, 1], "positive": null, "n_features": 0, "n_support_vectors": 4, "n_samples": 4, "metrics": {"train": {"accuracy": 1.0, "balanced_accuracy": 1.0, "macro_f1": 1.0, "precision": 1.0, "recall": 1.0, "positive": 1, "baseline": {"accuracy": 0.5, "balanced_accuracy": 0.5, "macro_f1": 0.3333333333333333}, "classes": [0, 1], "f1": [1.0, 1.0], "confusion_matrix": [[2, 0], [0, 2]]}}, "solver": {"name": "block", "converged": true, "iterations": 8, "seconds": 0.02863484099998459, "kkt_gap": 0.0008927866820048758, "dual_objective": -1.4775920223387857, "duality_gap": 0.0007821131211118158, "margin": 1.1631634599406564, "peak_memory_bytes": 115965952}, "tuning": null, "bias": 0.26126217479895536, "weights": null, "warnings": [], "columns": [{"name": null, "position": 0, "type": "text"}]}','2026-12-29T22:20:29.912Z',1);
INSERT INTO "model_versions" VALUES('readings',1,'29d633d016c54e9594fd785850278e51','artifacts/readings-f190ea4109674beeac3df29711af9a24.joblib','5595a1ee6ab5efc5f011b91a47ffe96f20a3532e20bcdbc19f4eccc11ed79a91',3290,'{"task": "classification", "kernel": {"type": "rbf", "gamma": 0.12430080795525174}, "C": 1.0, "nu": null, "epsilon": null, "probability": false, "scale": "standard", "classes": ["far", "near"], "positive": null, "n_features": 7, "n_support_vectors": 2, "n_samples": 2, "metrics": {"train": {"accuracy": 1.0, "balanced_accuracy": 1.0, "macro_f1": 1.0, "precision": 1.0, "recall": 1.0, "positive": "near", "baseline": {"accuracy": 0.5, "balanced_accuracy": 0.5, "macro_f1": 0.3333333333333333}, "classes": ["far", "near"], "f1": [1.0, 1.0], "confusion_matrix": [[1, 0], [0, 1]]}}, "solver": {"name": "block", "converged": true, "iterations": 1, "seconds": 0.03821496599994134, "kkt_gap": 0.0, "dual_objective": -1.0183156388887342, "duality_gap": 0.0, "margin": 1.4273453403880745, "peak_memory_bytes": 116232192}, "tuning": null, "bias": 0.0, "weights": null, "warnings": [{"code": "unit_removed", "message": "X column ''share'' has ''%'' beside its numbers, which were read without it."}], "columns": [{"name": "km", "position": 0, "type": "number", "reading": {"decimal": ",", "thousands": "."}}, {"name": "share", "position": 1, "type": "number", "reading": {"decimal": ",", "unit": "%"}}, {"name": "born", "position": 2, "type": "date", "features": ["days", "day_sin", "day_cos"], "reading": {"date_order": "dmy", "short_years": [1937, 2036], "utc_offset": "+11:00"}}, {"name": "v", "position": 3, "type": "vector", "size": 2}]}','2026-12-29T22:20:30.673Z',1);
INSERT INTO "model_versions" VALUES('bounded',1,'08e671566e56454cba255a965813e35d','artifacts/bounded-40d3aa920a4d4961843aef7d421511b6.joblib','bbed3f74684ab5a80501dc68534c63b714396af48c7e3847495571ef6cd622ab',5328,'{"task": "classification", "kernel": {"type": "sum", "kernels": [{"type": "rbf", "gamma": 0.9569377990430624}, {"type": "spectrum", "normalize": true, "ignore_case": true, "pad": true, "k": 3, "columns": ["note"]}], "weights": [1.0, 1.0]}, "C": 1.0, "nu": null, "epsilon": null, "probability": true, "scale": "standard", "classes": [0, 1], "positive": 0, "n_features": 5, "n_support_vectors": 20, "n_samples": 20, "metrics": {"train": {"accuracy": 1.0, "balanced_accuracy": 1.0, "macro_f1": 1.0, "precision": 1.0, "recall": 1.0, "positive": 0, "baseline": {"accuracy": 0.5, "balanced_accuracy": 0.5, "macro_f1": 0.3333333333333333}, "classes": [0, 1], "f1": [1.0, 1.0], "confusion_matrix": [[10, 0], [0, 10]]}}, "solver": {"name": "block", "converged": true, "iterations": 229, "seconds": 0.17084940799986725, "kkt_gap": 0.0009219624680111282, "dual_objective": -1.7543991539881856, "duality_gap": 0.002809342547255378, "margin": 1.0679698690585395, "peak_memory_bytes": 117964800}, "tuning": null, "bias": 0.006572214836146284, "weights": null, "warnings": [], "columns": [{"name": "size", "position": 0, "type": "number"}, {"name": "same", "position": 1, "type": "number"}, {"name": "note", "position": 2, "type": "text"}, {"name": "day", "position": 3, "type": "date", "features": ["days", "week_sin", "week_cos"], "reading": {"date_order": null, "short_years": [1937, 2036], "utc_offset": "+00:00"}}]}','2026-12-29T22:20:30.976Z',1);
INSERT INTO "model_versions" VALUES('sparse',1,'3385611f6b814987afb2895cffb2f4a3','artifacts/sparse-f42ea0c61ed7445fad80e11906ca716b.joblib','521cd2871a62cfa9d714050ed4a2f93c548fe4b27be5a9656a085c95007d61b0',4815,'{"task": "classification", "kernel": {"type": "rbf", "gamma": 0.23474228279295248}, "C": 1.0, "nu": null, "epsilon": null, "probability": false, "scale": "standard", "classes": [-1, 1], "positive": null, "n_features": 40, "n_support_vectors": 4, "n_samples": 4, "metrics": {"train": {"accuracy": 1.0, "balanced_accuracy": 1.0, "macro_f1": 1.0, "precision": 1.0, "recall": 1.0, "positive": 1, "baseline": {"accuracy": 0.5, "balanced_accuracy": 0.5, "macro_f1": 0.3333333333333333}, "classes": [-1, 1], "f1": [1.0, 1.0], "confusion_matrix": [[2, 0], [0, 2]]}}, "solver": {"name": "block", "converged": true, "iterations": 6, "seconds": 0.04592219100004513, "kkt_gap": 0.0005056077498361011, "dual_objective": -1.9079248380873943, "duality_gap": 0.00011134208502989716, "margin": 1.1004148784029215, "peak_memory_bytes": 116563968}, "tuning": null, "bias": 0.09122619525445304, "weights": null, "warnings": [], "columns": [{"name": null, "position": 0, "type": "number"}, {"name": null, "position": 1, "type": "number"}, {"name": null, "position": 2, "type": "number"}, {"name": null, "position": 3, "type": "number"}, {"name": null, "position": 4, "type": "number"}, {"name": null, "position": 5, "type": "number"}, {"name": null, "position": 6, "type": "number"}, {"name": null, "position": 7, "type": "number"}, {"name": null, "position": 8, "type": "number"}, {"name": null, "position": 9, "type": "number"}, {"name": null, "position": 10, "type": "number"}, {"name": null, "position": 11, "type": "number"}, {"name": null, "position": 12, "type": "number"}, {"name": null, "position": 13, "type": "number"}, {"name": null, "position": 14, "type": "number"}, {"name": null, "position": 15, "type": "number"}, {"name": null, "position": 16, "type": "number"}, {"name": null, "position": 17, "type": "number"}, {"name": null, "position": 18, "type": "number"}, {"name": null, "position": 19, "type": "number"}, {"name": null, "position": 20, "type": "number"}, {"name": null, "position": 21, "type": "number"}, {"name": null, "position": 22, "type": "number"}, {"name": null, "position": 23, "type": "number"}, {"name": null, "position": 24, "type": "number"}, {"name": null, "position": 25, "type": "number"}, {"name": null, "position": 26, "type": "number"}, {"name": null, "position": 27, "type": "number"}, {"name": null, "position": 28, "type": "number"}, {"name": null, "position": 29, "type": "number"}, {"name": null, "position": 30, "type": "number"}, {"name": null, "position": 31, "type": "number"}, {"name": null, "position": 32, "type": "number"}, {"name": null, "position": 33, "type": "number"}, {"name": null, "position": 34, "type": "number"}, {"name": null, "position": 35, "type": "number"}, {"name": null, "position": 36, "type": "number"}, {"name": null, "position": 37, "type": "number"}, {"name": null, "position": 38, "type": "number"}, {"name": null, "position": 39, "type": "number"}]}','2026-12-29T22:20:31.163Z',1);
INSERT INTO "model_versions" VALUES('gate',1,'a449b45c89bb4d3399946e919906e161','artifacts/gate-67cc73f2faaa4463be87c128e230a618.joblib','0b36c86318d5f94f2744369531dcdd74539ebedc6cd73f41880ce1adb910e7de',2693,'{"task": "classification", "kernel": {"type": "rbf", "gamma": 0.5000000000000001}, "C": 1000.0, "nu": null, "epsilon": null, "probability": false, "scale": "standard", "classes": ["first-False", "first-True"], "positive": null, "n_features": 2, "n_support_vectors": 6, "n_samples": 6, "metrics": {"train": {"accuracy": 1.0, "balanced_accuracy": 1.0, "macro_f1": 1.0, "precision": 1.0, "recall": 1.0, "positive": "first-True", "baseline": {"accuracy": 0.5, "balanced_accuracy": 0.5, "macro_f1": 0.3333333333333333}, "classes": ["first-False", "first-True"], "f1": [1.0, 1.0], "confusion_matrix": [[3, 0], [0, 3]]}}, "solver": {"name": "block", "converged": true, "iterations": 15, "seconds": 0.03317020699978457, "kkt_gap": 0.0006393663828394569, "dual_objective": -3.8374886277816427, "duality_gap": 0.6442155745900213, "margin": 0.7219213513266531, "peak_memory_bytes": 115679232}, "tuning": null, "bias": 0.24082362610869104, "weights": null, "warnings": [], "columns": [{"name": null, "position": 0, "type": "number"}, {"name": null, "position": 1, "type": "number"}]}','2026-12-29T22:20:31.325Z',1);
INSERT INTO "model_versions" VALUES('gate',2,'ed180127382b49cf8804800f984f52ae','artifacts/gate-1010581362ff49f887a4d2953f4c430a.joblib','3ac84bd33c6302705c3837fb003e9c52fcf421d5442e5d4d536b2309c1f08386',2693,'{"task": "classification", "kernel": {"type": "rbf", "gamma": 0.5000000000000001}, "C": 1000.0, "nu": null, "epsilon": null, "probability": false, "scale": "standard", "classes": ["second-False", "second-True"], "positive": null, "n_features": 2, "n_support_vectors": 6, "n_samples": 6, "metrics": {"train": {"accuracy": 1.0, "balanced_accuracy": 1.0, "macro_f1": 1.0, "precision": 1.0, "recall": 1.0, "positive": "second-True", "baseline": {"accuracy": 0.5, "balanced_accuracy": 0.5, "macro_f1": 0.3333333333333333}, "classes": ["second-False", "second-True"], "f1": [1.0, 1.0], "confusion_matrix": [[3, 0], [0, 3]]}}, "solver": {"name": "block", "converged": true, "iterations": 15, "seconds": 0.023448270999779197, "kkt_gap": 0.0006393663828394569, "dual_objective": -3.8374886277816427, "duality_gap": 0.6442155745900213, "margin": 0.7219213513266531, "peak_memory_bytes": 115621888}, "tuning": null, "bias": 0.24082362610869104, "weights": null, "warnings": [], "columns": [{"name": null, "position": 0, "type": "number"}, {"name": null, "position": 1, "type": "number"}]}','2026-12-29T22:20:31.471Z',1);
INSERT INTO "model_versions" VALUES('gate',3,'b134502a3a3b4ef9a2ff3e7f71175308','artifacts/gate-f798e8a3d5284967a573d8eff84bc9d4.joblib','73382b513f630049f5c47f4d48e0a89051c0d8b36f67cec533e3680fe102eacd',2693,'{"task": "classification", "kernel": {"type": "rbf", "gamma": 0.5000000000000001}, "C": 1000.0, "nu": null, "epsilon": null, "probability": false, "scale": "standard", "classes": ["inactive-False", "inactive-True"], "positive": null, "n_features": 2, "n_support_vectors": 6, "n_samples": 6, "metrics": {"train": {"accuracy": 1.0, "balanced_accuracy": 1.0, "macro_f1": 1.0, "precision": 1.0, "recall": 1.0, "positive": "inactive-True", "baseline": {"accuracy": 0.5, "balanced_accuracy": 0.5, "macro_f1": 0.3333333333333333}, "classes": ["inactive-False", "inactive-True"], "f1": [1.0, 1.0], "confusion_matrix": [[3, 0], [0, 3]]}}, "solver": {"name": "block", "converged": true, "iterations": 15, "seconds": 0.02297663499984992, "kkt_gap": 0.0006393663828394569, "dual_objective": -3.8374886277816427, "duality_gap": 0.6442155745900213, "margin": 0.7219213513266531, "peak_memory_bytes": 115621888}, "tuning": null, "bias": 0.24082362610869104, "weights": null, "warnings": [], "columns": [{"name": null, "position": 0, "type": "number"}, {"name": null, "position": 1, "type": "number"}]}','2026-12-29T22:20:31.619Z',0);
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
INSERT INTO "operation_outputs" VALUES('eaffbea4bb184193927d32e5eed2c90c',1,'run','null',NULL,NULL,1798582827903,1798582828025,'portable_json','kernelsvm',1798582828000);
INSERT INTO "operation_outputs" VALUES('0b5df82a47a04ca38fe8d638a79cbbee',1,'run','null',NULL,NULL,1798582828092,1798582828212,'portable_json','kernelsvm',1798582828000);
INSERT INTO "operation_outputs" VALUES('38119725543b4f658c4086581186f3d9',1,'run','null',NULL,NULL,1798582828269,1798582828409,'portable_json','kernelsvm',1798582828000);
INSERT INTO "operation_outputs" VALUES('8cb05a64c23046bca9d8861079d7faf9',1,'run','null',NULL,NULL,1798582828548,1798582828687,'portable_json','kernelsvm',1798582828000);
INSERT INTO "operation_outputs" VALUES('aab38fe486564f28b8039905faddd483',1,'run','null',NULL,NULL,1798582828785,1798582828944,'portable_json','kernelsvm',1798582828000);
INSERT INTO "operation_outputs" VALUES('ff5a127ba63d4254b3251e54db5af682',1,'run','null',NULL,NULL,1798582829004,1798582829343,'portable_json','kernelsvm',1798582829000);
INSERT INTO "operation_outputs" VALUES('bbb13b0055454959b1e1a95dacae56dd',1,'run','null',NULL,NULL,1798582829399,1798582829527,'portable_json','kernelsvm',1798582829000);
INSERT INTO "operation_outputs" VALUES('50225e04965a4b1b9cbe018984e5a466',1,'run','null',NULL,NULL,1798582829595,1798582829756,'portable_json','kernelsvm',1798582829000);
INSERT INTO "operation_outputs" VALUES('86f2e367074540f4a14f888f4c993a9b',1,'run','null',NULL,NULL,1798582829827,1798582829922,'portable_json','kernelsvm',1798582829000);
INSERT INTO "operation_outputs" VALUES('29d633d016c54e9594fd785850278e51',1,'run','null',NULL,NULL,1798582830562,1798582830682,'portable_json','kernelsvm',1798582830000);
INSERT INTO "operation_outputs" VALUES('08e671566e56454cba255a965813e35d',1,'run','null',NULL,NULL,1798582830729,1798582830987,'portable_json','kernelsvm',1798582830000);
INSERT INTO "operation_outputs" VALUES('3385611f6b814987afb2895cffb2f4a3',1,'run','null',NULL,NULL,1798582831046,1798582831174,'portable_json','kernelsvm',1798582831000);
INSERT INTO "operation_outputs" VALUES('a449b45c89bb4d3399946e919906e161',1,'run','null',NULL,NULL,1798582831225,1798582831334,'portable_json','kernelsvm',1798582831000);
INSERT INTO "operation_outputs" VALUES('ed180127382b49cf8804800f984f52ae',1,'run','null',NULL,NULL,1798582831392,1798582831483,'portable_json','kernelsvm',1798582831000);
INSERT INTO "operation_outputs" VALUES('b134502a3a3b4ef9a2ff3e7f71175308',1,'run','null',NULL,NULL,1798582831540,1798582831630,'portable_json','kernelsvm',1798582831000);
INSERT INTO "operation_outputs" VALUES('b1263cc18f8b4afb8de5d23284325ca1',1,'run','null',NULL,NULL,1798582831785,1798582832831,'portable_json','kernelsvm',1798582832000);
INSERT INTO "operation_outputs" VALUES('cc4e30308a4e4540979ece0aeab2d1f4',1,'run','null',NULL,NULL,1798582832889,1798582832985,'portable_json','kernelsvm',1798582832000);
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
INSERT INTO "queues" VALUES('295733032F41C630271112A95A5A2650','fits',NULL,2,NULL,NULL,1,0,1.0,1798582826000,1798582826855,'kernelsvm',NULL,NULL,NULL,NULL);
INSERT INTO "queues" VALUES('83EB4DE7DE1670744E64686E92599C7F','legs',NULL,1,NULL,NULL,1,0,1.0,1798582826000,1798582826891,'kernelsvm',NULL,NULL,NULL,NULL);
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
INSERT INTO "workflow_input" VALUES('eaffbea4bb184193927d32e5eed2c90c','{"namedArgs":{},"positionalArgs":["eaffbea4bb184193927d32e5eed2c90c"]}',1798582819000);
INSERT INTO "workflow_input" VALUES('0b5df82a47a04ca38fe8d638a79cbbee','{"namedArgs":{},"positionalArgs":["0b5df82a47a04ca38fe8d638a79cbbee"]}',1798582828000);
INSERT INTO "workflow_input" VALUES('38119725543b4f658c4086581186f3d9','{"namedArgs":{},"positionalArgs":["38119725543b4f658c4086581186f3d9"]}',1798582828000);
INSERT INTO "workflow_input" VALUES('8cb05a64c23046bca9d8861079d7faf9','{"namedArgs":{},"positionalArgs":["8cb05a64c23046bca9d8861079d7faf9"]}',1798582828000);
INSERT INTO "workflow_input" VALUES('aab38fe486564f28b8039905faddd483','{"namedArgs":{},"positionalArgs":["aab38fe486564f28b8039905faddd483"]}',1798582828000);
INSERT INTO "workflow_input" VALUES('ff5a127ba63d4254b3251e54db5af682','{"namedArgs":{},"positionalArgs":["ff5a127ba63d4254b3251e54db5af682"]}',1798582828000);
INSERT INTO "workflow_input" VALUES('bbb13b0055454959b1e1a95dacae56dd','{"namedArgs":{},"positionalArgs":["bbb13b0055454959b1e1a95dacae56dd"]}',1798582829000);
INSERT INTO "workflow_input" VALUES('50225e04965a4b1b9cbe018984e5a466','{"namedArgs":{},"positionalArgs":["50225e04965a4b1b9cbe018984e5a466"]}',1798582829000);
INSERT INTO "workflow_input" VALUES('86f2e367074540f4a14f888f4c993a9b','{"namedArgs":{},"positionalArgs":["86f2e367074540f4a14f888f4c993a9b"]}',1798582829000);
INSERT INTO "workflow_input" VALUES('29d633d016c54e9594fd785850278e51','{"namedArgs":{},"positionalArgs":["29d633d016c54e9594fd785850278e51"]}',1798582830000);
INSERT INTO "workflow_input" VALUES('08e671566e56454cba255a965813e35d','{"namedArgs":{},"positionalArgs":["08e671566e56454cba255a965813e35d"]}',1798582830000);
INSERT INTO "workflow_input" VALUES('3385611f6b814987afb2895cffb2f4a3','{"namedArgs":{},"positionalArgs":["3385611f6b814987afb2895cffb2f4a3"]}',1798582831000);
INSERT INTO "workflow_input" VALUES('a449b45c89bb4d3399946e919906e161','{"namedArgs":{},"positionalArgs":["a449b45c89bb4d3399946e919906e161"]}',1798582831000);
INSERT INTO "workflow_input" VALUES('ed180127382b49cf8804800f984f52ae','{"namedArgs":{},"positionalArgs":["ed180127382b49cf8804800f984f52ae"]}',1798582831000);
INSERT INTO "workflow_input" VALUES('b134502a3a3b4ef9a2ff3e7f71175308','{"namedArgs":{},"positionalArgs":["b134502a3a3b4ef9a2ff3e7f71175308"]}',1798582831000);
INSERT INTO "workflow_input" VALUES('b1263cc18f8b4afb8de5d23284325ca1','{"namedArgs":{},"positionalArgs":["b1263cc18f8b4afb8de5d23284325ca1"]}',1798582831000);
INSERT INTO "workflow_input" VALUES('cc4e30308a4e4540979ece0aeab2d1f4','{"namedArgs":{},"positionalArgs":["cc4e30308a4e4540979ece0aeab2d1f4"]}',1798582832000);
INSERT INTO "workflow_input" VALUES('46c5f60c70314be296eec7e9428ce8a9','{"namedArgs":{},"positionalArgs":["46c5f60c70314be296eec7e9428ce8a9"]}',1798582838000);
INSERT INTO "workflow_input" VALUES('832e574f88de448eb2d484e95f6cedd1','{"namedArgs":{},"positionalArgs":["832e574f88de448eb2d484e95f6cedd1"]}',1798582838000);
CREATE TABLE workflow_output (
    workflow_uuid TEXT NOT NULL PRIMARY KEY,
    output TEXT,
    error TEXT,
    retention_timestamp INTEGER NOT NULL DEFAULT (strftime('%s','now') * 1000)
);
INSERT INTO "workflow_output" VALUES('eaffbea4bb184193927d32e5eed2c90c','null',NULL,1798582828000);
INSERT INTO "workflow_output" VALUES('0b5df82a47a04ca38fe8d638a79cbbee','null',NULL,1798582828000);
INSERT INTO "workflow_output" VALUES('38119725543b4f658c4086581186f3d9','null',NULL,1798582828000);
INSERT INTO "workflow_output" VALUES('8cb05a64c23046bca9d8861079d7faf9','null',NULL,1798582828000);
INSERT INTO "workflow_output" VALUES('aab38fe486564f28b8039905faddd483','null',NULL,1798582828000);
INSERT INTO "workflow_output" VALUES('ff5a127ba63d4254b3251e54db5af682','null',NULL,1798582829000);
INSERT INTO "workflow_output" VALUES('bbb13b0055454959b1e1a95dacae56dd','null',NULL,1798582829000);
INSERT INTO "workflow_output" VALUES('50225e04965a4b1b9cbe018984e5a466','null',NULL,1798582829000);
INSERT INTO "workflow_output" VALUES('86f2e367074540f4a14f888f4c993a9b','null',NULL,1798582829000);
INSERT INTO "workflow_output" VALUES('29d633d016c54e9594fd785850278e51','null',NULL,1798582830000);
INSERT INTO "workflow_output" VALUES('08e671566e56454cba255a965813e35d','null',NULL,1798582830000);
INSERT INTO "workflow_output" VALUES('3385611f6b814987afb2895cffb2f4a3','null',NULL,1798582831000);
INSERT INTO "workflow_output" VALUES('a449b45c89bb4d3399946e919906e161','null',NULL,1798582831000);
INSERT INTO "workflow_output" VALUES('ed180127382b49cf8804800f984f52ae','null',NULL,1798582831000);
INSERT INTO "workflow_output" VALUES('b134502a3a3b4ef9a2ff3e7f71175308','null',NULL,1798582831000);
INSERT INTO "workflow_output" VALUES('b1263cc18f8b4afb8de5d23284325ca1','null',NULL,1798582832000);
INSERT INTO "workflow_output" VALUES('cc4e30308a4e4540979ece0aeab2d1f4','null',NULL,1798582832000);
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
INSERT INTO "workflow_status" VALUES('eaffbea4bb184193927d32e5eed2c90c','SUCCESS','train',NULL,NULL,NULL,NULL,NULL,NULL,'87d5bb96be1546e68915aa143157dd28',1798582819000,1798582828000,'1',NULL,NULL,NULL,1,'fits',NULL,NULL,NULL,1798582827000,NULL,0,NULL,NULL,NULL,NULL,'portable_json',NULL,0,0,1798582828000,'null',NULL,NULL,0,'kernelsvm','cdc225dc-591a-4203-a636-8d56a0ebca5b',NULL,NULL,NULL,NULL,NULL);
INSERT INTO "workflow_status" VALUES('0b5df82a47a04ca38fe8d638a79cbbee','SUCCESS','train',NULL,NULL,NULL,NULL,NULL,NULL,'87d5bb96be1546e68915aa143157dd28',1798582828000,1798582828000,'1',NULL,NULL,NULL,1,'fits',NULL,NULL,NULL,1798582828000,NULL,0,NULL,NULL,NULL,NULL,'portable_json',NULL,0,0,1798582828000,'null',NULL,NULL,0,'kernelsvm','efe7c674-e63f-4179-86b0-01a1d76c5a8d',NULL,NULL,NULL,NULL,NULL);
INSERT INTO "workflow_status" VALUES('38119725543b4f658c4086581186f3d9','SUCCESS','train',NULL,NULL,NULL,NULL,NULL,NULL,'87d5bb96be1546e68915aa143157dd28',1798582828000,1798582828000,'1',NULL,NULL,NULL,1,'fits',NULL,NULL,NULL,1798582828000,NULL,0,NULL,NULL,NULL,NULL,'portable_json',NULL,0,0,1798582828000,'null',NULL,NULL,0,'kernelsvm','21d58d60-557f-4e20-8e20-98873ec3237f',NULL,NULL,NULL,NULL,NULL);
INSERT INTO "workflow_status" VALUES('8cb05a64c23046bca9d8861079d7faf9','SUCCESS','train',NULL,NULL,NULL,NULL,NULL,NULL,'87d5bb96be1546e68915aa143157dd28',1798582828000,1798582828000,'1',NULL,NULL,NULL,1,'fits',NULL,NULL,NULL,1798582828000,NULL,0,NULL,NULL,NULL,NULL,'portable_json',NULL,0,0,1798582828000,'null',NULL,NULL,0,'kernelsvm','06a4d440-006f-4f9d-afea-ff05b22797a3',NULL,NULL,NULL,NULL,NULL);
INSERT INTO "workflow_status" VALUES('aab38fe486564f28b8039905faddd483','SUCCESS','train',NULL,NULL,NULL,NULL,NULL,NULL,'87d5bb96be1546e68915aa143157dd28',1798582828000,1798582828000,'1',NULL,NULL,NULL,1,'fits',NULL,NULL,NULL,1798582828000,NULL,0,NULL,NULL,NULL,NULL,'portable_json',NULL,0,0,1798582828000,'null',NULL,NULL,0,'kernelsvm','57db5d44-15cd-4b2e-bd40-122385be4c5c',NULL,NULL,NULL,NULL,NULL);
INSERT INTO "workflow_status" VALUES('ff5a127ba63d4254b3251e54db5af682','SUCCESS','train',NULL,NULL,NULL,NULL,NULL,NULL,'87d5bb96be1546e68915aa143157dd28',1798582828000,1798582829000,'1',NULL,NULL,NULL,1,'fits',NULL,NULL,NULL,1798582828000,NULL,0,NULL,NULL,NULL,NULL,'portable_json',NULL,0,0,1798582829000,'null',NULL,NULL,0,'kernelsvm','c24ab870-37ca-4b6c-a06e-f203c4867bc8',NULL,NULL,NULL,NULL,NULL);
INSERT INTO "workflow_status" VALUES('bbb13b0055454959b1e1a95dacae56dd','SUCCESS','train',NULL,NULL,NULL,NULL,NULL,NULL,'87d5bb96be1546e68915aa143157dd28',1798582829000,1798582829000,'1',NULL,NULL,NULL,1,'fits',NULL,NULL,NULL,1798582829000,NULL,0,NULL,NULL,NULL,NULL,'portable_json',NULL,0,0,1798582829000,'null',NULL,NULL,0,'kernelsvm','6a768cba-922d-4696-b737-5976cd7e7180',NULL,NULL,NULL,NULL,NULL);
INSERT INTO "workflow_status" VALUES('50225e04965a4b1b9cbe018984e5a466','SUCCESS','train',NULL,NULL,NULL,NULL,NULL,NULL,'87d5bb96be1546e68915aa143157dd28',1798582829000,1798582829000,'1',NULL,NULL,NULL,1,'fits',NULL,NULL,NULL,1798582829000,NULL,0,NULL,NULL,NULL,NULL,'portable_json',NULL,0,0,1798582829000,'null',NULL,NULL,0,'kernelsvm','aa7c7f87-e386-4e0d-8158-9137eb978e00',NULL,NULL,NULL,NULL,NULL);
INSERT INTO "workflow_status" VALUES('86f2e367074540f4a14f888f4c993a9b','SUCCESS','train',NULL,NULL,NULL,NULL,NULL,NULL,'87d5bb96be1546e68915aa143157dd28',1798582829000,1798582829000,'1',NULL,NULL,NULL,1,'fits',NULL,NULL,NULL,1798582829000,NULL,0,NULL,NULL,NULL,NULL,'portable_json',NULL,0,0,1798582829000,'null',NULL,NULL,0,'kernelsvm','757c9fb2-674e-428b-b7eb-05edb0d04209',NULL,NULL,NULL,NULL,NULL);
INSERT INTO "workflow_status" VALUES('29d633d016c54e9594fd785850278e51','SUCCESS','train',NULL,NULL,NULL,NULL,NULL,NULL,'87d5bb96be1546e68915aa143157dd28',1798582830000,1798582830000,'1',NULL,NULL,NULL,1,'fits',NULL,NULL,NULL,1798582830000,NULL,0,NULL,NULL,NULL,NULL,'portable_json',NULL,0,0,1798582830000,'null',NULL,NULL,0,'kernelsvm','88ba79f6-7749-4b77-8d6b-5a4aa09b0e5a',NULL,NULL,NULL,NULL,NULL);
INSERT INTO "workflow_status" VALUES('08e671566e56454cba255a965813e35d','SUCCESS','train',NULL,NULL,NULL,NULL,NULL,NULL,'87d5bb96be1546e68915aa143157dd28',1798582830000,1798582830000,'1',NULL,NULL,NULL,1,'fits',NULL,NULL,NULL,1798582830000,NULL,0,NULL,NULL,NULL,NULL,'portable_json',NULL,0,0,1798582830000,'null',NULL,NULL,0,'kernelsvm','ad4cb0b8-0c21-45e1-a03d-ef3c26d22e51',NULL,NULL,NULL,NULL,NULL);
INSERT INTO "workflow_status" VALUES('3385611f6b814987afb2895cffb2f4a3','SUCCESS','train',NULL,NULL,NULL,NULL,NULL,NULL,'87d5bb96be1546e68915aa143157dd28',1798582831000,1798582831000,'1',NULL,NULL,NULL,1,'fits',NULL,NULL,NULL,1798582831000,NULL,0,NULL,NULL,NULL,NULL,'portable_json',NULL,0,0,1798582831000,'null',NULL,NULL,0,'kernelsvm','b6be9dc4-12e2-4c27-9fd0-931b618cba4d',NULL,NULL,NULL,NULL,NULL);
INSERT INTO "workflow_status" VALUES('a449b45c89bb4d3399946e919906e161','SUCCESS','train',NULL,NULL,NULL,NULL,NULL,NULL,'87d5bb96be1546e68915aa143157dd28',1798582831000,1798582831000,'1',NULL,NULL,NULL,1,'fits',NULL,NULL,NULL,1798582831000,NULL,0,NULL,NULL,NULL,NULL,'portable_json',NULL,0,0,1798582831000,'null',NULL,NULL,0,'kernelsvm','c5ed80f5-4aef-4583-8cbb-1fd3e29f0007',NULL,NULL,NULL,NULL,NULL);
INSERT INTO "workflow_status" VALUES('ed180127382b49cf8804800f984f52ae','SUCCESS','train',NULL,NULL,NULL,NULL,NULL,NULL,'87d5bb96be1546e68915aa143157dd28',1798582831000,1798582831000,'1',NULL,NULL,NULL,1,'fits',NULL,NULL,NULL,1798582831000,NULL,0,NULL,NULL,NULL,NULL,'portable_json',NULL,0,0,1798582831000,'null',NULL,NULL,0,'kernelsvm','280fb15f-49a6-4ef5-adc5-98348b0c94fc',NULL,NULL,NULL,NULL,NULL);
INSERT INTO "workflow_status" VALUES('b134502a3a3b4ef9a2ff3e7f71175308','SUCCESS','train',NULL,NULL,NULL,NULL,NULL,NULL,'87d5bb96be1546e68915aa143157dd28',1798582831000,1798582831000,'1',NULL,NULL,NULL,1,'fits',NULL,NULL,NULL,1798582831000,NULL,0,NULL,NULL,NULL,NULL,'portable_json',NULL,0,0,1798582831000,'null',NULL,NULL,0,'kernelsvm','5bf2bd5e-b6df-4a5b-a728-da99c40344dd',NULL,NULL,NULL,NULL,NULL);
INSERT INTO "workflow_status" VALUES('b1263cc18f8b4afb8de5d23284325ca1','SUCCESS','train',NULL,NULL,NULL,NULL,NULL,NULL,'87d5bb96be1546e68915aa143157dd28',1798582831000,1798582832000,'1',NULL,NULL,NULL,1,'fits',NULL,NULL,NULL,1798582831000,NULL,0,NULL,NULL,NULL,NULL,'portable_json',NULL,0,0,1798582832000,'null',NULL,NULL,0,'kernelsvm','8b31ae0e-1445-42dd-b538-9f34f12887f5',NULL,NULL,NULL,NULL,NULL);
INSERT INTO "workflow_status" VALUES('cc4e30308a4e4540979ece0aeab2d1f4','SUCCESS','train',NULL,NULL,NULL,NULL,NULL,NULL,'87d5bb96be1546e68915aa143157dd28',1798582832000,1798582832000,'1',NULL,NULL,NULL,1,'fits',NULL,NULL,NULL,1798582832000,NULL,0,NULL,NULL,NULL,NULL,'portable_json',NULL,0,0,1798582832000,'null',NULL,NULL,0,'kernelsvm','a95628bb-0816-420d-ba62-95e71ff84398',NULL,NULL,NULL,NULL,NULL);
INSERT INTO "workflow_status" VALUES('46c5f60c70314be296eec7e9428ce8a9','CANCELLED','train',NULL,NULL,NULL,NULL,NULL,NULL,NULL,1798582838000,1798582838000,'1',NULL,NULL,NULL,0,'fits',NULL,NULL,NULL,NULL,NULL,0,NULL,NULL,NULL,NULL,'portable_json',NULL,0,0,1798582838000,'null',NULL,NULL,0,'kernelsvm','e5d3e65c-9647-46f3-af66-6cf697dcf2f4',NULL,NULL,NULL,NULL,NULL);
INSERT INTO "workflow_status" VALUES('832e574f88de448eb2d484e95f6cedd1','ENQUEUED','train',NULL,NULL,NULL,NULL,NULL,NULL,NULL,1798582838000,1798582838000,'1',NULL,NULL,NULL,0,'fits',NULL,NULL,NULL,NULL,NULL,0,NULL,NULL,NULL,NULL,'portable_json',NULL,0,0,NULL,'null',NULL,NULL,0,'kernelsvm','aace2dd8-427b-4cfe-b329-3357c034e773',NULL,NULL,NULL,NULL,NULL);
CREATE INDEX ix_jobs_state ON jobs (state);
CREATE UNIQUE INDEX ix_jobs_idempotency_key ON jobs (idempotency_key);
CREATE INDEX ix_jobs_created_at ON jobs (created_at);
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
