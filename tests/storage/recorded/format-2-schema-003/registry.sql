BEGIN TRANSACTION;
CREATE TABLE application_versions (
    version_id TEXT NOT NULL PRIMARY KEY,
    version_name TEXT NOT NULL UNIQUE,
    version_timestamp INTEGER NOT NULL DEFAULT (strftime('%s','now') * 1000),
    created_at INTEGER NOT NULL DEFAULT (strftime('%s','now') * 1000)
, "application_name" TEXT DEFAULT NULL);
INSERT INTO "application_versions" VALUES('75635d1d-d85c-4f82-8b07-214423c324b2','1',1798547821000,1798547821000,'kernelsvm');
CREATE TABLE changes (
	topic TEXT NOT NULL, 
	serial BIGINT NOT NULL, 
	PRIMARY KEY (topic)
);
INSERT INTO "changes" VALUES('MODELS',18);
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
INSERT INTO "jobs" VALUES('360a5e3120f24265848703c55a7bf3fd','three-classes','succeeded',1.0,'{"input": {"key": "inputs/360a5e3120f24265848703c55a7bf3fd.joblib", "sha256": "decd24cc6cea479bb67fee22f91a5e35494802c5d2a7b6cb22f235e3f2b94d3b", "size_bytes": 808}, "activate": true, "timeout_seconds": 3600}',1,NULL,'2026-12-29T12:36:58.519Z','2026-12-29T12:37:02.558Z','2026-12-29T12:37:02.614Z',NULL,NULL);
INSERT INTO "jobs" VALUES('74d7b5adb7bd400391d9444590204e51','composed','succeeded',1.0,'{"input": {"key": "inputs/74d7b5adb7bd400391d9444590204e51.joblib", "sha256": "43c2fbb75a4510fc7fad596f905b9205d25695a311b39392a4d9cb54e3307af7", "size_bytes": 1041}, "activate": true, "timeout_seconds": 3600}',1,NULL,'2026-12-29T12:37:02.636Z','2026-12-29T12:37:02.652Z','2026-12-29T12:37:02.700Z',NULL,NULL);
INSERT INTO "jobs" VALUES('4a21d69a2f0b469e8953906c6982fcc9','named','succeeded',1.0,'{"input": {"key": "inputs/4a21d69a2f0b469e8953906c6982fcc9.joblib", "sha256": "38cc186c9c312cab2a6146e2fa670caccdeeb88a62a580fd701e6403c0267004", "size_bytes": 873}, "activate": true, "timeout_seconds": 3600}',1,NULL,'2026-12-29T12:37:02.730Z','2026-12-29T12:37:02.751Z','2026-12-29T12:37:02.795Z',NULL,NULL);
INSERT INTO "jobs" VALUES('338e2a5ac16846d28beda8b8d84b802a','precomputed','succeeded',1.0,'{"input": {"key": "inputs/338e2a5ac16846d28beda8b8d84b802a.joblib", "sha256": "0b69b7ab9702e3fe5fe3e09dcd992b76211dda8d68e257c2c6c811e2b37971aa", "size_bytes": 1166}, "activate": true, "timeout_seconds": 3600}',1,NULL,'2026-12-29T12:37:02.813Z','2026-12-29T12:37:02.825Z','2026-12-29T12:37:02.859Z',NULL,NULL);
INSERT INTO "jobs" VALUES('17a6005a9b3e4293b783921076f7da32','table','succeeded',1.0,'{"input": {"key": "inputs/17a6005a9b3e4293b783921076f7da32.joblib", "sha256": "3a65cda0a4eca51998a80a72e9b4be4e253bedf86234ba702d11afb776e55e68", "size_bytes": 1783}, "activate": true, "timeout_seconds": 3600}',1,NULL,'2026-12-29T12:37:02.875Z','2026-12-29T12:37:02.886Z','2026-12-29T12:37:02.926Z',NULL,NULL);
INSERT INTO "jobs" VALUES('d4998682733b4762aa2bc4967f735183','calibrated','succeeded',1.0,'{"input": {"key": "inputs/d4998682733b4762aa2bc4967f735183.joblib", "sha256": "c0b95f177be7224b0a8c7c1f711be8e50715d24aced10d454559c3f938e915cb", "size_bytes": 955}, "activate": true, "timeout_seconds": 3600}',1,NULL,'2026-12-29T12:37:02.936Z','2026-12-29T12:37:02.947Z','2026-12-29T12:37:03.037Z',NULL,NULL);
INSERT INTO "jobs" VALUES('b1d71fc75fc44f37a3b72bd23e07b146','novelty','succeeded',1.0,'{"input": {"key": "inputs/b1d71fc75fc44f37a3b72bd23e07b146.joblib", "sha256": "9a57076a37b71538536cb8bc7ee070d115c485fcffb2cdaf2052d69d09631e23", "size_bytes": 793}, "activate": true, "timeout_seconds": 3600}',1,NULL,'2026-12-29T12:37:03.050Z','2026-12-29T12:37:03.063Z','2026-12-29T12:37:03.097Z',NULL,NULL);
INSERT INTO "jobs" VALUES('b1959dcafb0e4dd585b45b18be57f882','nystrom','succeeded',1.0,'{"input": {"key": "inputs/b1959dcafb0e4dd585b45b18be57f882.joblib", "sha256": "29c25749882ecfb188f5bdbd75e370f7c3f902912d682edfd8116cd627869a4e", "size_bytes": 880}, "activate": true, "timeout_seconds": 3600}',1,NULL,'2026-12-29T12:37:03.107Z','2026-12-29T12:37:03.121Z','2026-12-29T12:37:03.170Z',NULL,NULL);
INSERT INTO "jobs" VALUES('b947df7fb877433f9180409555c1b047','text','succeeded',1.0,'{"input": {"key": "inputs/b947df7fb877433f9180409555c1b047.joblib", "sha256": "a0a431d3115bde772248a9eac50730a8b0ad5e712e999ba0decfe98c73e8e7fa", "size_bytes": 850}, "activate": true, "timeout_seconds": 3600}',1,NULL,'2026-12-29T12:37:03.183Z','2026-12-29T12:37:03.198Z','2026-12-29T12:37:03.241Z',NULL,NULL);
INSERT INTO "jobs" VALUES('1bc58a586e714f63b7eef14b05ea20ac','readings','succeeded',1.0,'{"input": {"key": "inputs/1bc58a586e714f63b7eef14b05ea20ac.joblib", "sha256": "e784a56ea8f487f8a97518531730c2c95db0bfbd7259e8d97cdd3294b8519cff", "size_bytes": 1168}, "activate": true, "timeout_seconds": 3600}',1,NULL,'2026-12-29T12:37:03.526Z','2026-12-29T12:37:03.539Z','2026-12-29T12:37:03.579Z',NULL,NULL);
INSERT INTO "jobs" VALUES('c0decd780776443383c4a7f5944158a4','sparse','succeeded',1.0,'{"input": {"key": "inputs/c0decd780776443383c4a7f5944158a4.joblib", "sha256": "b23daf341d954f2c2a3935703aeab951d825e1f9919bcddf63f3127fd4e1f4ed", "size_bytes": 1620}, "activate": true, "timeout_seconds": 3600}',1,NULL,'2026-12-29T12:37:03.872Z','2026-12-29T12:37:03.886Z','2026-12-29T12:37:03.935Z',NULL,NULL);
INSERT INTO "jobs" VALUES('be6bc8ae21b0490a921e5bb7cca9f265','gate','succeeded',1.0,'{"input": {"key": "inputs/be6bc8ae21b0490a921e5bb7cca9f265.joblib", "sha256": "f5ffa2af496834d0f4fa13c1869497e839f1eb4fa8a49f0b1ed234bf2008a4f2", "size_bytes": 861}, "activate": true, "timeout_seconds": 3600}',1,NULL,'2026-12-29T12:37:03.949Z','2026-12-29T12:37:03.963Z','2026-12-29T12:37:03.992Z','first','6e9055ba7873f7c176cfbc31532eed786efc09bb76435dc4983ad960e77463e9');
INSERT INTO "jobs" VALUES('ab131b41589548fbad3fd00592778b4a','gate','succeeded',1.0,'{"input": {"key": "inputs/ab131b41589548fbad3fd00592778b4a.joblib", "sha256": "a14b7324bb045785e7abe87db07e6a91800d25b0c3206c218de8e66da5a844af", "size_bytes": 867}, "activate": true, "timeout_seconds": 3600}',2,NULL,'2026-12-29T12:37:04.006Z','2026-12-29T12:37:04.019Z','2026-12-29T12:37:04.049Z','second','cce3469f98628bd6550f48b185da05dcc387c344ccba2c3f8385210891aef511');
INSERT INTO "jobs" VALUES('0dde1c603aff474387ee7f861e31199f','gate','succeeded',1.0,'{"input": {"key": "inputs/0dde1c603aff474387ee7f861e31199f.joblib", "sha256": "9801d52d74fdba94879ea780e257ccaa05c29fe913413e9e3379e523e99bfd58", "size_bytes": 879}, "activate": false, "timeout_seconds": 3600}',3,NULL,'2026-12-29T12:37:04.059Z','2026-12-29T12:37:04.070Z','2026-12-29T12:37:04.109Z','inactive','e4783acb5da6603a210b0ea60c870e2ffa2c1edc6f6ff1d7ac330a73472cff99');
INSERT INTO "jobs" VALUES('1771ac6958364312a5ca4fcedf0a2a16','gate','failed',7.7153029415110552236e-01,'{"input": {"key": "inputs/1771ac6958364312a5ca4fcedf0a2a16.joblib", "sha256": "8cecb516f13fc8a3b2a83b815eae1e32639870aa6740a282d30a8d87728250b3", "size_bytes": 96826}, "activate": true, "timeout_seconds": 1}',NULL,'{"kind": "invalid", "code": "timed_out", "message": "The fit was stopped after timeout_seconds (1). Allow it more time, lower C, scale the columns, or send fewer rows.", "errors": [["timeout_seconds", "The fit was stopped after timeout_seconds (1). Allow it more time, lower C, scale the columns, or send fewer rows."]]}','2026-12-29T12:37:04.146Z','2026-12-29T12:37:04.159Z','2026-12-29T12:37:05.178Z',NULL,NULL);
INSERT INTO "jobs" VALUES('9c65872ad33a46d3b368256b09f1d952','again','succeeded',1.0,'{"input": {"key": "inputs/9c65872ad33a46d3b368256b09f1d952.joblib", "sha256": "683269ac3a1e54f2ce0478b492469f43d409c13d7f378dd7276f3d1f1f5116e4", "size_bytes": 873}, "activate": true, "timeout_seconds": 3600}',1,NULL,'2026-12-29T12:37:05.192Z','2026-12-29T12:37:05.203Z','2026-12-29T12:37:05.234Z','deleted','53cbf0e16c4891a65a9c86f3f2d452758a60affdbbd20d3c69dd11f17db68c1b');
INSERT INTO "jobs" VALUES('67852ec6f65443ebb625e9262a0b886f','gate','cancelled',0.0,'{"input": {"key": "inputs/67852ec6f65443ebb625e9262a0b886f.joblib", "sha256": "d5f38c802d62ef9b184233c51974a01d36c5c17b3be2183a6e5a62e1d3417523", "size_bytes": 885}, "activate": true, "timeout_seconds": 3600}',NULL,'{"kind": "conflict", "code": "cancelled", "message": "The job was cancelled.", "errors": []}','2026-12-29T12:37:07.881Z',NULL,'2026-12-29T12:37:07.892Z','cancelled','048ddb955dfc20ac66bcebd8dd87e62f1edd369499a9d2a2af4f0be542d1f486');
INSERT INTO "jobs" VALUES('684ca98097274e58bfa3dac13f627856','again','queued',0.0,'{"input": {"key": "inputs/684ca98097274e58bfa3dac13f627856.joblib", "sha256": "4acb41fdb8a5886700541cefb794c63517227c4ba23bb82285f569c6661c8970", "size_bytes": 867}, "activate": true, "timeout_seconds": 3600}',NULL,NULL,'2026-12-29T12:37:07.904Z',NULL,NULL,'queued','1c73588bd9e6ab38ee15d4c3b9ef2c53c5b74c3ad9661aa773787a0bd5732dab');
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
INSERT INTO "loose_files" VALUES('inputs/360a5e3120f24265848703c55a7bf3fd.joblib','360a5e3120f24265848703c55a7bf3fd','2026-12-29T12:36:58.512Z');
INSERT INTO "loose_files" VALUES('inputs/74d7b5adb7bd400391d9444590204e51.joblib','74d7b5adb7bd400391d9444590204e51','2026-12-29T12:37:02.633Z');
INSERT INTO "loose_files" VALUES('inputs/4a21d69a2f0b469e8953906c6982fcc9.joblib','4a21d69a2f0b469e8953906c6982fcc9','2026-12-29T12:37:02.724Z');
INSERT INTO "loose_files" VALUES('inputs/338e2a5ac16846d28beda8b8d84b802a.joblib','338e2a5ac16846d28beda8b8d84b802a','2026-12-29T12:37:02.810Z');
INSERT INTO "loose_files" VALUES('inputs/17a6005a9b3e4293b783921076f7da32.joblib','17a6005a9b3e4293b783921076f7da32','2026-12-29T12:37:02.872Z');
INSERT INTO "loose_files" VALUES('inputs/d4998682733b4762aa2bc4967f735183.joblib','d4998682733b4762aa2bc4967f735183','2026-12-29T12:37:02.934Z');
INSERT INTO "loose_files" VALUES('inputs/b1d71fc75fc44f37a3b72bd23e07b146.joblib','b1d71fc75fc44f37a3b72bd23e07b146','2026-12-29T12:37:03.048Z');
INSERT INTO "loose_files" VALUES('inputs/b1959dcafb0e4dd585b45b18be57f882.joblib','b1959dcafb0e4dd585b45b18be57f882','2026-12-29T12:37:03.105Z');
INSERT INTO "loose_files" VALUES('inputs/b947df7fb877433f9180409555c1b047.joblib','b947df7fb877433f9180409555c1b047','2026-12-29T12:37:03.180Z');
INSERT INTO "loose_files" VALUES('inputs/1bc58a586e714f63b7eef14b05ea20ac.joblib','1bc58a586e714f63b7eef14b05ea20ac','2026-12-29T12:37:03.523Z');
INSERT INTO "loose_files" VALUES('inputs/c0decd780776443383c4a7f5944158a4.joblib','c0decd780776443383c4a7f5944158a4','2026-12-29T12:37:03.868Z');
INSERT INTO "loose_files" VALUES('inputs/be6bc8ae21b0490a921e5bb7cca9f265.joblib','be6bc8ae21b0490a921e5bb7cca9f265','2026-12-29T12:37:03.946Z');
INSERT INTO "loose_files" VALUES('inputs/ab131b41589548fbad3fd00592778b4a.joblib','ab131b41589548fbad3fd00592778b4a','2026-12-29T12:37:04.004Z');
INSERT INTO "loose_files" VALUES('inputs/0dde1c603aff474387ee7f861e31199f.joblib','0dde1c603aff474387ee7f861e31199f','2026-12-29T12:37:04.057Z');
INSERT INTO "loose_files" VALUES('inputs/1771ac6958364312a5ca4fcedf0a2a16.joblib','1771ac6958364312a5ca4fcedf0a2a16','2026-12-29T12:37:04.143Z');
INSERT INTO "loose_files" VALUES('artifacts/gate-9697f20962154ea0bb5d6dc9d4de3ce2.joblib','1771ac6958364312a5ca4fcedf0a2a16','2026-12-29T12:37:04.159Z');
INSERT INTO "loose_files" VALUES('inputs/9c65872ad33a46d3b368256b09f1d952.joblib','9c65872ad33a46d3b368256b09f1d952','2026-12-29T12:37:05.189Z');
INSERT INTO "loose_files" VALUES('artifacts/again-d6322f804a9546a49d13b3dceda57a10.joblib',NULL,'2026-12-29T12:37:05.243Z');
INSERT INTO "loose_files" VALUES('inputs/67852ec6f65443ebb625e9262a0b886f.joblib','67852ec6f65443ebb625e9262a0b886f','2026-12-29T12:37:07.877Z');
INSERT INTO "loose_files" VALUES('inputs/684ca98097274e58bfa3dac13f627856.joblib','684ca98097274e58bfa3dac13f627856','2026-12-29T12:37:07.902Z');
CREATE TABLE model_aliases (
	model TEXT NOT NULL, 
	alias TEXT NOT NULL, 
	version INTEGER NOT NULL, 
	updated_at TEXT NOT NULL, 
	PRIMARY KEY (model, alias), 
	FOREIGN KEY(model, version) REFERENCES model_versions (model, version)
);
INSERT INTO "model_aliases" VALUES('gate','production',1,'2026-12-29T12:37:04.123Z');
INSERT INTO "model_aliases" VALUES('gate','candidate',3,'2026-12-29T12:37:04.130Z');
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
INSERT INTO "model_versions" VALUES('three-classes',1,'360a5e3120f24265848703c55a7bf3fd','artifacts/three-classes-a1eaabd09e1146e89aeb0811278860bd.joblib','c0851f0826863e6ca372b662c056b96557c744175318e7c0a50247d76db2ea8d',2566,'{"task": "classification", "kernel": {"type": "rbf", "gamma": 0.5000000000000001}, "C": 10.0, "nu": null, "epsilon": null, "probability": false, "scale": "standard", "classes": ["NA", "c", "\u00e9"], "n_features": 2, "n_support_vectors": 6, "n_samples": 6, "metrics": {"train": {"accuracy": 1.0, "balanced_accuracy": 1.0, "macro_f1": 1.0, "classes": ["NA", "c", "\u00e9"], "f1": [1.0, 1.0, 1.0], "confusion_matrix": [[2, 0, 0], [0, 2, 0], [0, 0, 2]]}}, "solver": {"name": "block", "converged": true, "iterations": 28, "seconds": 0.012686558000496007, "kkt_gap": 0.0006820047091860015, "dual_objective": -10.476217854517882, "duality_gap": 0.018849873005598695, "margin": 0.6008498899908511, "peak_memory_bytes": 116703232}, "tuning": null, "bias": [-0.02500218686987804, 0.28957180206413236, 0.14669720696844807], "weights": null, "warnings": [], "columns": [{"name": null, "position": 0, "type": "number"}, {"name": null, "position": 1, "type": "number"}]}','2026-12-29T12:37:02.608Z',1);
INSERT INTO "model_versions" VALUES('composed',1,'74d7b5adb7bd400391d9444590204e51','artifacts/composed-b7456215893045149df6604a9d74929e.joblib','5dce70d8bfa060f9eb2041e3abb5549a67cc82ef9950a35efef235e5d7ce2786',2699,'{"task": "classification", "kernel": {"type": "sum", "kernels": [{"type": "formula", "params": {"s": 2.0}, "formula": "1 / (1 + sqdist(x, y) / s**2)"}, {"type": "poly", "gamma": 1.926163723916533, "coef0": 0.0, "degree": 2, "columns": [0]}], "weights": [1.0, 0.5]}, "C": 1.0, "nu": null, "epsilon": null, "probability": false, "scale": "minmax", "classes": [false, true], "n_features": 2, "n_support_vectors": 6, "n_samples": 6, "metrics": {"train": {"accuracy": 1.0, "balanced_accuracy": 1.0, "macro_f1": 1.0, "classes": [false, true], "f1": [1.0, 1.0], "confusion_matrix": [[3, 0], [0, 3]]}}, "solver": {"name": "block", "converged": true, "iterations": 3, "seconds": 0.012880922000476858, "kkt_gap": 0.0, "dual_objective": -5.291948295220079, "duality_gap": 0.0, "margin": 1.6806702456244884, "peak_memory_bytes": 116940800}, "tuning": null, "bias": 0.07378987051232477, "weights": null, "warnings": [], "columns": [{"name": null, "position": 0, "type": "number"}, {"name": null, "position": 1, "type": "number"}]}','2026-12-29T12:37:02.696Z',1);
INSERT INTO "model_versions" VALUES('named',1,'4a21d69a2f0b469e8953906c6982fcc9','artifacts/named-7f5f16f362e64cb6ad1b67f21190b0dc.joblib','9284a9ddc5d09d10c8ad9d21d6b5f7dba73d3314947bfa879176b633c73dd89e',2454,'{"task": "classification", "kernel": {"type": "linear"}, "C": 1.0, "nu": null, "epsilon": null, "probability": false, "scale": "standard", "classes": [false, true], "n_features": 2, "n_support_vectors": 6, "n_samples": 6, "metrics": {"train": {"accuracy": 0.6666666666666666, "balanced_accuracy": 0.6666666666666666, "macro_f1": 0.6666666666666666, "classes": [false, true], "f1": [0.6666666666666666, 0.6666666666666666], "confusion_matrix": [[2, 1], [1, 2]]}}, "solver": {"name": "block", "converged": true, "iterations": 8, "seconds": 0.01095990400062874, "kkt_gap": 1.2212453270876722e-15, "dual_objective": -4.943317177765591, "duality_gap": 7.57658773947444e-16, "margin": 2.5929027918651664, "peak_memory_bytes": 116875264}, "tuning": null, "bias": -0.9166728423424098, "weights": [1.041663578828796, -0.16665431531518157], "warnings": [], "columns": [{"name": "z", "position": 0, "type": "number"}, {"name": "a", "position": 1, "type": "number"}]}','2026-12-29T12:37:02.792Z',1);
INSERT INTO "model_versions" VALUES('precomputed',1,'338e2a5ac16846d28beda8b8d84b802a','artifacts/precomputed-4667bd0102b24e16a9417d83b7aa31ef.joblib','d4d51383c7b893f2daa99a25920bae7369b175384ae3650cbaffd3f23e25f942',2436,'{"task": "classification", "kernel": {"type": "precomputed"}, "C": 1.0, "nu": null, "epsilon": null, "probability": false, "scale": "none", "classes": [1, 2], "n_features": 6, "n_support_vectors": 6, "n_samples": 6, "metrics": {"train": {"accuracy": 0.6666666666666666, "balanced_accuracy": 0.6666666666666666, "macro_f1": 0.6666666666666666, "classes": [1, 2], "f1": [0.6666666666666666, 0.6666666666666666], "confusion_matrix": [[2, 1], [1, 2]]}}, "solver": {"name": "block", "converged": true, "iterations": 4, "seconds": 0.010776429999168613, "kkt_gap": 0.0, "dual_objective": -5.1973529411764705, "duality_gap": 0.0, "margin": 1.960606959469313, "peak_memory_bytes": 117792768}, "tuning": null, "bias": -0.9647058823529413, "weights": null, "warnings": [], "support_indices": [0, 1, 2, 3, 4, 5], "columns": [{"name": null, "position": 0, "type": "number"}, {"name": null, "position": 1, "type": "number"}, {"name": null, "position": 2, "type": "number"}, {"name": null, "position": 3, "type": "number"}, {"name": null, "position": 4, "type": "number"}, {"name": null, "position": 5, "type": "number"}]}','2026-12-29T12:37:02.855Z',1);
INSERT INTO "model_versions" VALUES('table',1,'17a6005a9b3e4293b783921076f7da32','artifacts/table-6b9db25318e4459eadfaa1beca046788.joblib','97b69f41f309841cec1acce26b87b35945071e8fe7623140a6fdec4f1a1b198f',3019,'{"task": "regression", "kernel": {"type": "rbf", "gamma": 0.17073170731707327}, "C": 1.0, "nu": null, "epsilon": 0.12383860464330175, "probability": false, "scale": "standard", "classes": null, "n_features": 7, "n_support_vectors": 5, "n_samples": 5, "metrics": {"train": {"r2": 0.8486402653917362, "mae": 0.36812841932436313, "rmse": 0.4817938241563847}, "cv": {"folds": 2, "r2": -0.3846794573466792, "mae": 1.3579146454847413, "rmse": 1.4572386269197188}}, "solver": {"name": "block", "converged": true, "iterations": 9, "seconds": 0.016000083000108134, "kkt_gap": 0.0006588163834878036, "dual_objective": -2.057447780248607, "duality_gap": 0.0002682786197739953, "margin": null, "peak_memory_bytes": 116727808}, "tuning": null, "bias": 4.128187637758764, "weights": null, "warnings": [{"code": "unlabelled_rows", "message": "Rows left out for having no label: 1, the first at X row 3, column ''price''."}, {"code": "missing_values", "message": "Values are missing (1 in column ''rooms''), the first at X row 1. A missing number or date takes the training median; a missing category matches no named one; a missing text is empty."}], "columns": [{"name": "town", "position": 0, "type": "category", "categories": ["Bergen", "Oslo"]}, {"name": "rooms", "position": 1, "type": "number"}, {"name": "lift", "position": 2, "type": "boolean"}, {"name": "sold", "position": 3, "type": "date", "features": ["days"], "reading": {"date_order": null, "short_years": [1937, 2036], "utc_offset": "+00:00"}}, {"name": "at", "position": 4, "type": "time", "features": ["day_sin", "day_cos"], "reading": {"utc_offset": "+00:00"}}]}','2026-12-29T12:37:02.923Z',1);
INSERT INTO "model_versions" VALUES('calibrated',1,'d4998682733b4762aa2bc4967f735183','artifacts/calibrated-965b015eb98b420fb2c0f351a2b3cf16.joblib','c8e89e4a156e8d0cf1c866a12a8db0fa3f7abd765a2ea13812cfa06f7414b53f',3767,'{"task": "classification", "kernel": {"type": "rbf", "gamma": 0.12500000000000003}, "C": 4.0, "nu": null, "epsilon": null, "probability": true, "scale": "standard", "classes": [false, true], "n_features": 2, "n_support_vectors": 6, "n_samples": 6, "metrics": {"train": {"accuracy": 1.0, "balanced_accuracy": 1.0, "macro_f1": 1.0, "classes": [false, true], "f1": [1.0, 1.0], "confusion_matrix": [[3, 0], [0, 3]]}}, "solver": {"name": "block", "converged": true, "iterations": 8, "seconds": 0.013050940000539413, "kkt_gap": 2.220446049250313e-16, "dual_objective": -14.236870571577509, "duality_gap": 5.142733231679135e-16, "margin": 0.5592227334958908, "peak_memory_bytes": 117817344}, "tuning": {"metric": "accuracy", "folds": 2, "finished": true, "seconds": 0.046210856999095995, "best": {"kernel": {"type": "rbf", "gamma": 0.12500000000000003}, "C": 4.0, "score": 0.6666666666666666, "folds": 2, "state": "complete"}, "trials": [{"kernel": {"type": "rbf", "gamma": 0.5000000000000001}, "C": 1.0, "score": 0.3333333333333333, "folds": 2, "state": "complete"}, {"kernel": {"type": "rbf", "gamma": 0.5000000000000001}, "C": 4.0, "score": 0.5, "folds": 2, "state": "complete"}, {"kernel": {"type": "rbf", "gamma": 0.12500000000000003}, "C": 1.0, "score": 0.3333333333333333, "folds": 2, "state": "complete"}, {"kernel": {"type": "rbf", "gamma": 0.12500000000000003}, "C": 4.0, "score": 0.6666666666666666, "folds": 2, "state": "complete"}, {"kernel": {"type": "rbf", "gamma": 2.0000000000000004}, "C": 1.0, "score": 0.3333333333333333, "folds": 2, "state": "complete"}, {"kernel": {"type": "rbf", "gamma": 2.0000000000000004}, "C": 4.0, "score": 0.3333333333333333, "folds": 2, "state": "complete"}, {"kernel": {"type": "rbf", "gamma": 0.03125000000000001}, "C": 1.0, "score": 0.3333333333333333, "folds": 2, "state": "complete"}, {"kernel": {"type": "rbf", "gamma": 0.03125000000000001}, "C": 4.0, "score": 0.3333333333333333, "folds": 2, "state": "complete"}, {"kernel": {"type": "rbf", "gamma": 8.000000000000002}, "C": 1.0, "score": 0.3333333333333333, "folds": 2, "state": "complete"}, {"kernel": {"type": "rbf", "gamma": 8.000000000000002}, "C": 4.0, "score": 0.3333333333333333, "folds": 2, "state": "complete"}, {"kernel": {"type": "rbf", "gamma": 0.007812500000000002}, "C": 1.0, "score": 0.3333333333333333, "folds": 2, "state": "complete"}, {"kernel": {"type": "rbf", "gamma": 0.007812500000000002}, "C": 4.0, "score": 0.3333333333333333, "folds": 2, "state": "complete"}]}, "bias": 0.6466213694177073, "weights": null, "warnings": [{"code": "probabilities_uninformative", "message": "On held-out rows the scores did not tell the classes apart, so the probabilities say little more than how common each class is. Try more rows, another kernel, or tune."}], "columns": [{"name": null, "position": 0, "type": "number"}, {"name": null, "position": 1, "type": "number"}]}','2026-12-29T12:37:03.034Z',1);
INSERT INTO "model_versions" VALUES('novelty',1,'b1d71fc75fc44f37a3b72bd23e07b146','artifacts/novelty-f92c8c6e3a4e4acd90ab988e4fd8db59.joblib','b6188160592db80bc157315046533cf9535f42d5d3f298cd5d5f21ee7559eb64',2236,'{"task": "novelty", "kernel": {"type": "rbf", "gamma": 0.5000000000000001}, "C": null, "nu": 0.5, "epsilon": null, "probability": false, "scale": "standard", "classes": null, "n_features": 2, "n_support_vectors": 5, "n_samples": 6, "metrics": {"train": {"outlier_share": 0.5}}, "solver": {"name": "block", "converged": true, "iterations": 10, "seconds": 0.010422829000162892, "kkt_gap": 0.0004243520127422684, "dual_objective": 1.3242022094997516, "duality_gap": 0.0003131487386731175, "margin": null, "peak_memory_bytes": 116781056}, "tuning": null, "bias": -0.8828213110606076, "weights": null, "warnings": [], "columns": [{"name": null, "position": 0, "type": "number"}, {"name": null, "position": 1, "type": "number"}]}','2026-12-29T12:37:03.095Z',1);
INSERT INTO "model_versions" VALUES('nystrom',1,'b1959dcafb0e4dd585b45b18be57f882','artifacts/nystrom-caed842d6923438ebf844b2af6f5cf67.joblib','c752b57c1a215d24d494a3682ceecd1a5aa793760479631e4e641ca5b5a10146',2419,'{"task": "classification", "kernel": {"type": "rbf", "gamma": 0.5000000000000001}, "C": null, "nu": 0.5, "epsilon": null, "probability": false, "scale": "standard", "classes": [false, true], "n_features": 2, "n_support_vectors": 6, "n_samples": 6, "metrics": {"train": {"accuracy": 1.0, "balanced_accuracy": 1.0, "macro_f1": 1.0, "classes": [false, true], "f1": [1.0, 1.0], "confusion_matrix": [[3, 0], [0, 3]]}}, "solver": {"name": "nystrom", "converged": true, "iterations": 6, "seconds": 0.021675510999557446, "kkt_gap": null, "dual_objective": 3.837388159774357, "duality_gap": 0.0009814979531721313, "margin": 0.7219333777264668, "peak_memory_bytes": 119582720}, "tuning": null, "bias": 0.2407880130250989, "weights": null, "warnings": [], "columns": [{"name": null, "position": 0, "type": "number"}, {"name": null, "position": 1, "type": "number"}]}','2026-12-29T12:37:03.167Z',1);
INSERT INTO "model_versions" VALUES('text',1,'b947df7fb877433f9180409555c1b047','artifacts/text-a9a4893ec27f44db8f1d55efd4c4d993.joblib','2ebc632adfbfabe9ff1b32d326eba3160a0de25d68850dc6c324b953555f51e7',2279,'{"task": "classification", "kernel": {"type": "spectrum", "normalize": true, "k": 3}, "C": 1.0, "nu": null, "epsilon": null, "probability": false, "scale": "none", "classes": [0, 1], "n_features": 0, "n_support_vectors": 4, "n_samples": 4, "metrics": {"train": {"accuracy": 1.0, "balanced_accuracy": 1.0, "macro_f1": 1.0, "classes": [0, 1], "f1": [1.0, 1.0], "confusion_matrix": [[2, 0], [0, 2]]}}, "solver": {"name": "block", "converged": true, "iterations": 8, "seconds": 0.015672458999688388, "kkt_gap": 0.0008927866820048758, "dual_objective": -1.4775920223387857, "duality_gap": 0.0007821131211118159, "margin": 1.1631634599406564, "peak_memory_bytes": 117260288}, "tuning": null, "bias": 0.26126217479895536, "weights": null, "warnings": [], "columns": [{"name": null, "position": 0, "type": "text"}]}','2026-12-29T12:37:03.238Z',1);
INSERT INTO "model_versions" VALUES('readings',1,'1bc58a586e714f63b7eef14b05ea20ac','artifacts/readings-c370de0e332e4a8dba2b8dbad87c7efd.joblib','964995663ca4292d28415f5a8868abef48a06586b001b9f3cc056d8657fba104',2719,'{"task": "classification", "kernel": {"type": "rbf", "gamma": 0.09090909090909093}, "C": 1.0, "nu": null, "epsilon": null, "probability": false, "scale": "standard", "classes": ["far", "near"], "n_features": 7, "n_support_vectors": 2, "n_samples": 2, "metrics": {"train": {"accuracy": 1.0, "balanced_accuracy": 1.0, "macro_f1": 1.0, "classes": ["far", "near"], "f1": [1.0, 1.0], "confusion_matrix": [[1, 0], [0, 1]]}}, "solver": {"name": "block", "converged": true, "iterations": 1, "seconds": 0.013080575999993016, "kkt_gap": 0.0, "dual_objective": -1.0183156388887342, "duality_gap": 0.0, "margin": 1.4273453403880745, "peak_memory_bytes": 116539392}, "tuning": null, "bias": 0.0, "weights": null, "warnings": [{"code": "unit_removed", "message": "X column ''share'' has ''%'' beside its numbers, which were read without it."}], "columns": [{"name": "km", "position": 0, "type": "number", "reading": {"decimal": ",", "thousands": "."}}, {"name": "share", "position": 1, "type": "number", "reading": {"decimal": ",", "unit": "%"}}, {"name": "born", "position": 2, "type": "date", "features": ["days", "day_sin", "day_cos"], "reading": {"date_order": "dmy", "short_years": [1937, 2036], "utc_offset": "+11:00"}}, {"name": "v", "position": 3, "type": "vector", "size": 2}]}','2026-12-29T12:37:03.576Z',1);
INSERT INTO "model_versions" VALUES('sparse',1,'c0decd780776443383c4a7f5944158a4','artifacts/sparse-d8160a6cf3f34af3ad759f89b69177af.joblib','205be6eaed73032ce8457b691c2d2c3b11a0967752277c39a2df6cf49c0e5772',3194,'{"task": "classification", "kernel": {"type": "rbf", "gamma": 0.25318959549006037}, "C": 1.0, "nu": null, "epsilon": null, "probability": false, "scale": "none", "classes": [-1, 1], "n_features": 40, "n_support_vectors": 4, "n_samples": 4, "metrics": {"train": {"accuracy": 1.0, "balanced_accuracy": 1.0, "macro_f1": 1.0, "classes": [-1, 1], "f1": [1.0, 1.0], "confusion_matrix": [[2, 0], [0, 2]]}}, "solver": {"name": "block", "converged": true, "iterations": 2, "seconds": 0.01280103199860605, "kkt_gap": 0.0, "dual_objective": -2.0205592097525122, "duality_gap": 0.0, "margin": 1.2179725203453042, "peak_memory_bytes": 117682176}, "tuning": null, "bias": -0.11134934482363112, "weights": null, "warnings": [], "columns": [{"name": null, "position": 0, "type": "number"}, {"name": null, "position": 1, "type": "number"}, {"name": null, "position": 2, "type": "number"}, {"name": null, "position": 3, "type": "number"}, {"name": null, "position": 4, "type": "number"}, {"name": null, "position": 5, "type": "number"}, {"name": null, "position": 6, "type": "number"}, {"name": null, "position": 7, "type": "number"}, {"name": null, "position": 8, "type": "number"}, {"name": null, "position": 9, "type": "number"}, {"name": null, "position": 10, "type": "number"}, {"name": null, "position": 11, "type": "number"}, {"name": null, "position": 12, "type": "number"}, {"name": null, "position": 13, "type": "number"}, {"name": null, "position": 14, "type": "number"}, {"name": null, "position": 15, "type": "number"}, {"name": null, "position": 16, "type": "number"}, {"name": null, "position": 17, "type": "number"}, {"name": null, "position": 18, "type": "number"}, {"name": null, "position": 19, "type": "number"}, {"name": null, "position": 20, "type": "number"}, {"name": null, "position": 21, "type": "number"}, {"name": null, "position": 22, "type": "number"}, {"name": null, "position": 23, "type": "number"}, {"name": null, "position": 24, "type": "number"}, {"name": null, "position": 25, "type": "number"}, {"name": null, "position": 26, "type": "number"}, {"name": null, "position": 27, "type": "number"}, {"name": null, "position": 28, "type": "number"}, {"name": null, "position": 29, "type": "number"}, {"name": null, "position": 30, "type": "number"}, {"name": null, "position": 31, "type": "number"}, {"name": null, "position": 32, "type": "number"}, {"name": null, "position": 33, "type": "number"}, {"name": null, "position": 34, "type": "number"}, {"name": null, "position": 35, "type": "number"}, {"name": null, "position": 36, "type": "number"}, {"name": null, "position": 37, "type": "number"}, {"name": null, "position": 38, "type": "number"}, {"name": null, "position": 39, "type": "number"}]}','2026-12-29T12:37:03.931Z',1);
INSERT INTO "model_versions" VALUES('gate',1,'be6bc8ae21b0490a921e5bb7cca9f265','artifacts/gate-9797a0b42ed44872b07e5e03b61cb6df.joblib','d349a5f0c7702fe9d9881affe0f081a96751642b98130c8c03ba76c40e1ce791',2477,'{"task": "classification", "kernel": {"type": "rbf", "gamma": 0.5000000000000001}, "C": 1000.0, "nu": null, "epsilon": null, "probability": false, "scale": "standard", "classes": ["first-False", "first-True"], "n_features": 2, "n_support_vectors": 6, "n_samples": 6, "metrics": {"train": {"accuracy": 1.0, "balanced_accuracy": 1.0, "macro_f1": 1.0, "classes": ["first-False", "first-True"], "f1": [1.0, 1.0], "confusion_matrix": [[3, 0], [0, 3]]}}, "solver": {"name": "block", "converged": true, "iterations": 15, "seconds": 0.0062964009994175285, "kkt_gap": 0.0006393663828394569, "dual_objective": -3.8374886277816422, "duality_gap": 0.6442155745900213, "margin": 0.7219213513266531, "peak_memory_bytes": 116789248}, "tuning": null, "bias": 0.24082362610869104, "weights": null, "warnings": [], "columns": [{"name": null, "position": 0, "type": "number"}, {"name": null, "position": 1, "type": "number"}]}','2026-12-29T12:37:03.988Z',1);
INSERT INTO "model_versions" VALUES('gate',2,'ab131b41589548fbad3fd00592778b4a','artifacts/gate-c9b5c9bcdc69441ba36719c3500bba22.joblib','b3034f3cdc195c80ed2519b1dd3e68399aea3fad4bd804bb82b81d1f6d7ce976',2477,'{"task": "classification", "kernel": {"type": "rbf", "gamma": 0.5000000000000001}, "C": 1000.0, "nu": null, "epsilon": null, "probability": false, "scale": "standard", "classes": ["second-False", "second-True"], "n_features": 2, "n_support_vectors": 6, "n_samples": 6, "metrics": {"train": {"accuracy": 1.0, "balanced_accuracy": 1.0, "macro_f1": 1.0, "classes": ["second-False", "second-True"], "f1": [1.0, 1.0], "confusion_matrix": [[3, 0], [0, 3]]}}, "solver": {"name": "block", "converged": true, "iterations": 15, "seconds": 0.0064685730012570275, "kkt_gap": 0.0006393663828394569, "dual_objective": -3.8374886277816422, "duality_gap": 0.6442155745900213, "margin": 0.7219213513266531, "peak_memory_bytes": 116846592}, "tuning": null, "bias": 0.24082362610869104, "weights": null, "warnings": [], "columns": [{"name": null, "position": 0, "type": "number"}, {"name": null, "position": 1, "type": "number"}]}','2026-12-29T12:37:04.046Z',1);
INSERT INTO "model_versions" VALUES('gate',3,'0dde1c603aff474387ee7f861e31199f','artifacts/gate-b89e219ded7941ddad058667bf3ebd9b.joblib','6f6675d27ef0adc516aa80d7180212d85ffaa47bf5ac5ca6789ea8842df63652',2477,'{"task": "classification", "kernel": {"type": "rbf", "gamma": 0.5000000000000001}, "C": 1000.0, "nu": null, "epsilon": null, "probability": false, "scale": "standard", "classes": ["inactive-False", "inactive-True"], "n_features": 2, "n_support_vectors": 6, "n_samples": 6, "metrics": {"train": {"accuracy": 1.0, "balanced_accuracy": 1.0, "macro_f1": 1.0, "classes": ["inactive-False", "inactive-True"], "f1": [1.0, 1.0], "confusion_matrix": [[3, 0], [0, 3]]}}, "solver": {"name": "block", "converged": true, "iterations": 15, "seconds": 0.010737616999904276, "kkt_gap": 0.0006393663828394569, "dual_objective": -3.8374886277816422, "duality_gap": 0.6442155745900213, "margin": 0.7219213513266531, "peak_memory_bytes": 116789248}, "tuning": null, "bias": 0.24082362610869104, "weights": null, "warnings": [], "columns": [{"name": null, "position": 0, "type": "number"}, {"name": null, "position": 1, "type": "number"}]}','2026-12-29T12:37:04.107Z',0);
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
INSERT INTO "operation_outputs" VALUES('360a5e3120f24265848703c55a7bf3fd',1,'run','null',NULL,NULL,1798547822552,1798547822616,'portable_json','kernelsvm',1798547822000);
INSERT INTO "operation_outputs" VALUES('74d7b5adb7bd400391d9444590204e51',1,'run','null',NULL,NULL,1798547822650,1798547822701,'portable_json','kernelsvm',1798547822000);
INSERT INTO "operation_outputs" VALUES('4a21d69a2f0b469e8953906c6982fcc9',1,'run','null',NULL,NULL,1798547822750,1798547822796,'portable_json','kernelsvm',1798547822000);
INSERT INTO "operation_outputs" VALUES('338e2a5ac16846d28beda8b8d84b802a',1,'run','null',NULL,NULL,1798547822824,1798547822860,'portable_json','kernelsvm',1798547822000);
INSERT INTO "operation_outputs" VALUES('17a6005a9b3e4293b783921076f7da32',1,'run','null',NULL,NULL,1798547822885,1798547822927,'portable_json','kernelsvm',1798547822000);
INSERT INTO "operation_outputs" VALUES('d4998682733b4762aa2bc4967f735183',1,'run','null',NULL,NULL,1798547822946,1798547823038,'portable_json','kernelsvm',1798547823000);
INSERT INTO "operation_outputs" VALUES('b1d71fc75fc44f37a3b72bd23e07b146',1,'run','null',NULL,NULL,1798547823062,1798547823098,'portable_json','kernelsvm',1798547823000);
INSERT INTO "operation_outputs" VALUES('b1959dcafb0e4dd585b45b18be57f882',1,'run','null',NULL,NULL,1798547823119,1798547823171,'portable_json','kernelsvm',1798547823000);
INSERT INTO "operation_outputs" VALUES('b947df7fb877433f9180409555c1b047',1,'run','null',NULL,NULL,1798547823197,1798547823242,'portable_json','kernelsvm',1798547823000);
INSERT INTO "operation_outputs" VALUES('1bc58a586e714f63b7eef14b05ea20ac',1,'run','null',NULL,NULL,1798547823537,1798547823580,'portable_json','kernelsvm',1798547823000);
INSERT INTO "operation_outputs" VALUES('c0decd780776443383c4a7f5944158a4',1,'run','null',NULL,NULL,1798547823885,1798547823936,'portable_json','kernelsvm',1798547823000);
INSERT INTO "operation_outputs" VALUES('be6bc8ae21b0490a921e5bb7cca9f265',1,'run','null',NULL,NULL,1798547823962,1798547823993,'portable_json','kernelsvm',1798547823000);
INSERT INTO "operation_outputs" VALUES('ab131b41589548fbad3fd00592778b4a',1,'run','null',NULL,NULL,1798547824019,1798547824050,'portable_json','kernelsvm',1798547824000);
INSERT INTO "operation_outputs" VALUES('0dde1c603aff474387ee7f861e31199f',1,'run','null',NULL,NULL,1798547824069,1798547824110,'portable_json','kernelsvm',1798547824000);
INSERT INTO "operation_outputs" VALUES('1771ac6958364312a5ca4fcedf0a2a16',1,'run','null',NULL,NULL,1798547824157,1798547825180,'portable_json','kernelsvm',1798547825000);
INSERT INTO "operation_outputs" VALUES('9c65872ad33a46d3b368256b09f1d952',1,'run','null',NULL,NULL,1798547825202,1798547825235,'portable_json','kernelsvm',1798547825000);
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
INSERT INTO "queues" VALUES('323755ECCC0D440A27F8EB540027C62F','fits',NULL,2,NULL,NULL,1,0,1.0,1798547821000,1798547821534,'kernelsvm',NULL,NULL,NULL,NULL);
INSERT INTO "queues" VALUES('22670D2AED82864C71E0F89890FCA359','legs',NULL,1,NULL,NULL,1,0,1.0,1798547821000,1798547821543,'kernelsvm',NULL,NULL,NULL,NULL);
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
INSERT INTO "workflow_input" VALUES('360a5e3120f24265848703c55a7bf3fd','{"namedArgs":{},"positionalArgs":["360a5e3120f24265848703c55a7bf3fd"]}',1798547818000);
INSERT INTO "workflow_input" VALUES('74d7b5adb7bd400391d9444590204e51','{"namedArgs":{},"positionalArgs":["74d7b5adb7bd400391d9444590204e51"]}',1798547822000);
INSERT INTO "workflow_input" VALUES('4a21d69a2f0b469e8953906c6982fcc9','{"namedArgs":{},"positionalArgs":["4a21d69a2f0b469e8953906c6982fcc9"]}',1798547822000);
INSERT INTO "workflow_input" VALUES('338e2a5ac16846d28beda8b8d84b802a','{"namedArgs":{},"positionalArgs":["338e2a5ac16846d28beda8b8d84b802a"]}',1798547822000);
INSERT INTO "workflow_input" VALUES('17a6005a9b3e4293b783921076f7da32','{"namedArgs":{},"positionalArgs":["17a6005a9b3e4293b783921076f7da32"]}',1798547822000);
INSERT INTO "workflow_input" VALUES('d4998682733b4762aa2bc4967f735183','{"namedArgs":{},"positionalArgs":["d4998682733b4762aa2bc4967f735183"]}',1798547822000);
INSERT INTO "workflow_input" VALUES('b1d71fc75fc44f37a3b72bd23e07b146','{"namedArgs":{},"positionalArgs":["b1d71fc75fc44f37a3b72bd23e07b146"]}',1798547823000);
INSERT INTO "workflow_input" VALUES('b1959dcafb0e4dd585b45b18be57f882','{"namedArgs":{},"positionalArgs":["b1959dcafb0e4dd585b45b18be57f882"]}',1798547823000);
INSERT INTO "workflow_input" VALUES('b947df7fb877433f9180409555c1b047','{"namedArgs":{},"positionalArgs":["b947df7fb877433f9180409555c1b047"]}',1798547823000);
INSERT INTO "workflow_input" VALUES('1bc58a586e714f63b7eef14b05ea20ac','{"namedArgs":{},"positionalArgs":["1bc58a586e714f63b7eef14b05ea20ac"]}',1798547823000);
INSERT INTO "workflow_input" VALUES('c0decd780776443383c4a7f5944158a4','{"namedArgs":{},"positionalArgs":["c0decd780776443383c4a7f5944158a4"]}',1798547823000);
INSERT INTO "workflow_input" VALUES('be6bc8ae21b0490a921e5bb7cca9f265','{"namedArgs":{},"positionalArgs":["be6bc8ae21b0490a921e5bb7cca9f265"]}',1798547823000);
INSERT INTO "workflow_input" VALUES('ab131b41589548fbad3fd00592778b4a','{"namedArgs":{},"positionalArgs":["ab131b41589548fbad3fd00592778b4a"]}',1798547824000);
INSERT INTO "workflow_input" VALUES('0dde1c603aff474387ee7f861e31199f','{"namedArgs":{},"positionalArgs":["0dde1c603aff474387ee7f861e31199f"]}',1798547824000);
INSERT INTO "workflow_input" VALUES('1771ac6958364312a5ca4fcedf0a2a16','{"namedArgs":{},"positionalArgs":["1771ac6958364312a5ca4fcedf0a2a16"]}',1798547824000);
INSERT INTO "workflow_input" VALUES('9c65872ad33a46d3b368256b09f1d952','{"namedArgs":{},"positionalArgs":["9c65872ad33a46d3b368256b09f1d952"]}',1798547825000);
INSERT INTO "workflow_input" VALUES('67852ec6f65443ebb625e9262a0b886f','{"namedArgs":{},"positionalArgs":["67852ec6f65443ebb625e9262a0b886f"]}',1798547827000);
INSERT INTO "workflow_input" VALUES('684ca98097274e58bfa3dac13f627856','{"namedArgs":{},"positionalArgs":["684ca98097274e58bfa3dac13f627856"]}',1798547827000);
CREATE TABLE workflow_output (
    workflow_uuid TEXT NOT NULL PRIMARY KEY,
    output TEXT,
    error TEXT,
    retention_timestamp INTEGER NOT NULL DEFAULT (strftime('%s','now') * 1000)
);
INSERT INTO "workflow_output" VALUES('360a5e3120f24265848703c55a7bf3fd','null',NULL,1798547822000);
INSERT INTO "workflow_output" VALUES('74d7b5adb7bd400391d9444590204e51','null',NULL,1798547822000);
INSERT INTO "workflow_output" VALUES('4a21d69a2f0b469e8953906c6982fcc9','null',NULL,1798547822000);
INSERT INTO "workflow_output" VALUES('338e2a5ac16846d28beda8b8d84b802a','null',NULL,1798547822000);
INSERT INTO "workflow_output" VALUES('17a6005a9b3e4293b783921076f7da32','null',NULL,1798547822000);
INSERT INTO "workflow_output" VALUES('d4998682733b4762aa2bc4967f735183','null',NULL,1798547823000);
INSERT INTO "workflow_output" VALUES('b1d71fc75fc44f37a3b72bd23e07b146','null',NULL,1798547823000);
INSERT INTO "workflow_output" VALUES('b1959dcafb0e4dd585b45b18be57f882','null',NULL,1798547823000);
INSERT INTO "workflow_output" VALUES('b947df7fb877433f9180409555c1b047','null',NULL,1798547823000);
INSERT INTO "workflow_output" VALUES('1bc58a586e714f63b7eef14b05ea20ac','null',NULL,1798547823000);
INSERT INTO "workflow_output" VALUES('c0decd780776443383c4a7f5944158a4','null',NULL,1798547823000);
INSERT INTO "workflow_output" VALUES('be6bc8ae21b0490a921e5bb7cca9f265','null',NULL,1798547823000);
INSERT INTO "workflow_output" VALUES('ab131b41589548fbad3fd00592778b4a','null',NULL,1798547824000);
INSERT INTO "workflow_output" VALUES('0dde1c603aff474387ee7f861e31199f','null',NULL,1798547824000);
INSERT INTO "workflow_output" VALUES('1771ac6958364312a5ca4fcedf0a2a16','null',NULL,1798547825000);
INSERT INTO "workflow_output" VALUES('9c65872ad33a46d3b368256b09f1d952','null',NULL,1798547825000);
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
INSERT INTO "workflow_status" VALUES('360a5e3120f24265848703c55a7bf3fd','SUCCESS','train',NULL,NULL,NULL,NULL,NULL,NULL,'386c90c408844caaa6be02ae539ac5a7',1798547818000,1798547822000,'1',NULL,NULL,NULL,1,'fits',NULL,NULL,NULL,1798547822000,NULL,0,NULL,NULL,NULL,NULL,'portable_json',NULL,0,0,1798547822000,'null',NULL,NULL,0,'kernelsvm','f351c356-eb9c-48e2-9e91-1f0d6041f989',NULL,NULL,NULL,NULL,NULL);
INSERT INTO "workflow_status" VALUES('74d7b5adb7bd400391d9444590204e51','SUCCESS','train',NULL,NULL,NULL,NULL,NULL,NULL,'386c90c408844caaa6be02ae539ac5a7',1798547822000,1798547822000,'1',NULL,NULL,NULL,1,'fits',NULL,NULL,NULL,1798547822000,NULL,0,NULL,NULL,NULL,NULL,'portable_json',NULL,0,0,1798547822000,'null',NULL,NULL,0,'kernelsvm','8f82ed8e-4312-49e5-a40a-06a5583323d9',NULL,NULL,NULL,NULL,NULL);
INSERT INTO "workflow_status" VALUES('4a21d69a2f0b469e8953906c6982fcc9','SUCCESS','train',NULL,NULL,NULL,NULL,NULL,NULL,'386c90c408844caaa6be02ae539ac5a7',1798547822000,1798547822000,'1',NULL,NULL,NULL,1,'fits',NULL,NULL,NULL,1798547822000,NULL,0,NULL,NULL,NULL,NULL,'portable_json',NULL,0,0,1798547822000,'null',NULL,NULL,0,'kernelsvm','e3250d9a-53bb-44b1-9d29-3362a5fed198',NULL,NULL,NULL,NULL,NULL);
INSERT INTO "workflow_status" VALUES('338e2a5ac16846d28beda8b8d84b802a','SUCCESS','train',NULL,NULL,NULL,NULL,NULL,NULL,'386c90c408844caaa6be02ae539ac5a7',1798547822000,1798547822000,'1',NULL,NULL,NULL,1,'fits',NULL,NULL,NULL,1798547822000,NULL,0,NULL,NULL,NULL,NULL,'portable_json',NULL,0,0,1798547822000,'null',NULL,NULL,0,'kernelsvm','15ad5ea5-ad68-4104-ab6a-dc4e89a3d031',NULL,NULL,NULL,NULL,NULL);
INSERT INTO "workflow_status" VALUES('17a6005a9b3e4293b783921076f7da32','SUCCESS','train',NULL,NULL,NULL,NULL,NULL,NULL,'386c90c408844caaa6be02ae539ac5a7',1798547822000,1798547822000,'1',NULL,NULL,NULL,1,'fits',NULL,NULL,NULL,1798547822000,NULL,0,NULL,NULL,NULL,NULL,'portable_json',NULL,0,0,1798547822000,'null',NULL,NULL,0,'kernelsvm','ec6b8d7f-09a9-4072-b485-f57e2e7097fe',NULL,NULL,NULL,NULL,NULL);
INSERT INTO "workflow_status" VALUES('d4998682733b4762aa2bc4967f735183','SUCCESS','train',NULL,NULL,NULL,NULL,NULL,NULL,'386c90c408844caaa6be02ae539ac5a7',1798547822000,1798547823000,'1',NULL,NULL,NULL,1,'fits',NULL,NULL,NULL,1798547822000,NULL,0,NULL,NULL,NULL,NULL,'portable_json',NULL,0,0,1798547823000,'null',NULL,NULL,0,'kernelsvm','1da7c5fa-3856-40ea-b919-ce49c4d5296e',NULL,NULL,NULL,NULL,NULL);
INSERT INTO "workflow_status" VALUES('b1d71fc75fc44f37a3b72bd23e07b146','SUCCESS','train',NULL,NULL,NULL,NULL,NULL,NULL,'386c90c408844caaa6be02ae539ac5a7',1798547823000,1798547823000,'1',NULL,NULL,NULL,1,'fits',NULL,NULL,NULL,1798547823000,NULL,0,NULL,NULL,NULL,NULL,'portable_json',NULL,0,0,1798547823000,'null',NULL,NULL,0,'kernelsvm','a3d6a3af-e0fa-4627-b9b7-ec18a4291eb0',NULL,NULL,NULL,NULL,NULL);
INSERT INTO "workflow_status" VALUES('b1959dcafb0e4dd585b45b18be57f882','SUCCESS','train',NULL,NULL,NULL,NULL,NULL,NULL,'386c90c408844caaa6be02ae539ac5a7',1798547823000,1798547823000,'1',NULL,NULL,NULL,1,'fits',NULL,NULL,NULL,1798547823000,NULL,0,NULL,NULL,NULL,NULL,'portable_json',NULL,0,0,1798547823000,'null',NULL,NULL,0,'kernelsvm','c4356fdb-cc36-4519-b9df-b976bfacdbad',NULL,NULL,NULL,NULL,NULL);
INSERT INTO "workflow_status" VALUES('b947df7fb877433f9180409555c1b047','SUCCESS','train',NULL,NULL,NULL,NULL,NULL,NULL,'386c90c408844caaa6be02ae539ac5a7',1798547823000,1798547823000,'1',NULL,NULL,NULL,1,'fits',NULL,NULL,NULL,1798547823000,NULL,0,NULL,NULL,NULL,NULL,'portable_json',NULL,0,0,1798547823000,'null',NULL,NULL,0,'kernelsvm','d8fb2b85-d6d5-487a-b9fd-3df754175d02',NULL,NULL,NULL,NULL,NULL);
INSERT INTO "workflow_status" VALUES('1bc58a586e714f63b7eef14b05ea20ac','SUCCESS','train',NULL,NULL,NULL,NULL,NULL,NULL,'386c90c408844caaa6be02ae539ac5a7',1798547823000,1798547823000,'1',NULL,NULL,NULL,1,'fits',NULL,NULL,NULL,1798547823000,NULL,0,NULL,NULL,NULL,NULL,'portable_json',NULL,0,0,1798547823000,'null',NULL,NULL,0,'kernelsvm','44b32b99-060d-4522-9908-6d97cd282eaf',NULL,NULL,NULL,NULL,NULL);
INSERT INTO "workflow_status" VALUES('c0decd780776443383c4a7f5944158a4','SUCCESS','train',NULL,NULL,NULL,NULL,NULL,NULL,'386c90c408844caaa6be02ae539ac5a7',1798547823000,1798547823000,'1',NULL,NULL,NULL,1,'fits',NULL,NULL,NULL,1798547823000,NULL,0,NULL,NULL,NULL,NULL,'portable_json',NULL,0,0,1798547823000,'null',NULL,NULL,0,'kernelsvm','3617c85e-2fbc-40a5-a7b9-9e8fa260190c',NULL,NULL,NULL,NULL,NULL);
INSERT INTO "workflow_status" VALUES('be6bc8ae21b0490a921e5bb7cca9f265','SUCCESS','train',NULL,NULL,NULL,NULL,NULL,NULL,'386c90c408844caaa6be02ae539ac5a7',1798547823000,1798547823000,'1',NULL,NULL,NULL,1,'fits',NULL,NULL,NULL,1798547823000,NULL,0,NULL,NULL,NULL,NULL,'portable_json',NULL,0,0,1798547823000,'null',NULL,NULL,0,'kernelsvm','582ae31a-4c23-4ace-93bd-aaa34a1347eb',NULL,NULL,NULL,NULL,NULL);
INSERT INTO "workflow_status" VALUES('ab131b41589548fbad3fd00592778b4a','SUCCESS','train',NULL,NULL,NULL,NULL,NULL,NULL,'386c90c408844caaa6be02ae539ac5a7',1798547824000,1798547824000,'1',NULL,NULL,NULL,1,'fits',NULL,NULL,NULL,1798547824000,NULL,0,NULL,NULL,NULL,NULL,'portable_json',NULL,0,0,1798547824000,'null',NULL,NULL,0,'kernelsvm','d50036d3-3932-436a-8e9c-7c423a8c05c2',NULL,NULL,NULL,NULL,NULL);
INSERT INTO "workflow_status" VALUES('0dde1c603aff474387ee7f861e31199f','SUCCESS','train',NULL,NULL,NULL,NULL,NULL,NULL,'386c90c408844caaa6be02ae539ac5a7',1798547824000,1798547824000,'1',NULL,NULL,NULL,1,'fits',NULL,NULL,NULL,1798547824000,NULL,0,NULL,NULL,NULL,NULL,'portable_json',NULL,0,0,1798547824000,'null',NULL,NULL,0,'kernelsvm','8c85c4d3-833b-4e60-801d-f05dc4c3108c',NULL,NULL,NULL,NULL,NULL);
INSERT INTO "workflow_status" VALUES('1771ac6958364312a5ca4fcedf0a2a16','SUCCESS','train',NULL,NULL,NULL,NULL,NULL,NULL,'386c90c408844caaa6be02ae539ac5a7',1798547824000,1798547825000,'1',NULL,NULL,NULL,1,'fits',NULL,NULL,NULL,1798547824000,NULL,0,NULL,NULL,NULL,NULL,'portable_json',NULL,0,0,1798547825000,'null',NULL,NULL,0,'kernelsvm','1afc0880-d181-4685-bbf1-b2626dffbf69',NULL,NULL,NULL,NULL,NULL);
INSERT INTO "workflow_status" VALUES('9c65872ad33a46d3b368256b09f1d952','SUCCESS','train',NULL,NULL,NULL,NULL,NULL,NULL,'386c90c408844caaa6be02ae539ac5a7',1798547825000,1798547825000,'1',NULL,NULL,NULL,1,'fits',NULL,NULL,NULL,1798547825000,NULL,0,NULL,NULL,NULL,NULL,'portable_json',NULL,0,0,1798547825000,'null',NULL,NULL,0,'kernelsvm','28eda19b-0049-4804-a9d5-4fee47ed7699',NULL,NULL,NULL,NULL,NULL);
INSERT INTO "workflow_status" VALUES('67852ec6f65443ebb625e9262a0b886f','CANCELLED','train',NULL,NULL,NULL,NULL,NULL,NULL,NULL,1798547827000,1798547827000,'1',NULL,NULL,NULL,0,'fits',NULL,NULL,NULL,NULL,NULL,0,NULL,NULL,NULL,NULL,'portable_json',NULL,0,0,1798547827000,'null',NULL,NULL,0,'kernelsvm','704b07c4-3156-4cfd-8f3c-d50f2671e402',NULL,NULL,NULL,NULL,NULL);
INSERT INTO "workflow_status" VALUES('684ca98097274e58bfa3dac13f627856','ENQUEUED','train',NULL,NULL,NULL,NULL,NULL,NULL,NULL,1798547827000,1798547827000,'1',NULL,NULL,NULL,0,'fits',NULL,NULL,NULL,NULL,NULL,0,NULL,NULL,NULL,NULL,'portable_json',NULL,0,0,NULL,'null',NULL,NULL,0,'kernelsvm','079386c1-191d-49f5-8f0e-9aab2c6ad2c2',NULL,NULL,NULL,NULL,NULL);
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
