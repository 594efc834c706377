BEGIN TRANSACTION;
CREATE TABLE application_versions (
    version_id TEXT NOT NULL PRIMARY KEY,
    version_name TEXT NOT NULL UNIQUE,
    version_timestamp INTEGER NOT NULL DEFAULT (strftime('%s','now') * 1000),
    created_at INTEGER NOT NULL DEFAULT (strftime('%s','now') * 1000)
, "application_name" TEXT DEFAULT NULL);
INSERT INTO "application_versions" VALUES('a5f15445-2b19-41a0-9209-5121fa84b11e','1',1798211060000,1798211060000,'kernelsvm');
CREATE TABLE changes (
	topic TEXT NOT NULL, 
	serial BIGINT NOT NULL, 
	PRIMARY KEY (topic)
);
INSERT INTO "changes" VALUES('MODELS',17);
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
INSERT INTO "jobs" VALUES('e9e775bc3ddd47e2bed0c71a01184bd1','three-classes','succeeded',1.0,'{"input": {"key": "inputs/e9e775bc3ddd47e2bed0c71a01184bd1.joblib", "sha256": "1a5a3dddfb4a29ff60f1de3d480732067aa25d4b9534032058289b71e80b86b3", "size_bytes": 761}, "activate": true, "timeout_seconds": 3600}',1,NULL,'2026-12-25T15:03:56.785Z','2026-12-25T15:04:22.249Z','2026-12-25T15:04:22.700Z',NULL,NULL);
INSERT INTO "jobs" VALUES('aa2ca12174b044129080d243d2c49e95','composed','succeeded',1.0,'{"input": {"key": "inputs/aa2ca12174b044129080d243d2c49e95.joblib", "sha256": "dfea1bc38d02b8cd8e545cc4f7a14a64e744bc87665f8311d044d8885c4fb775", "size_bytes": 994}, "activate": true, "timeout_seconds": 3600}',1,NULL,'2026-12-25T15:04:23.133Z','2026-12-25T15:04:23.386Z','2026-12-25T15:04:23.820Z',NULL,NULL);
INSERT INTO "jobs" VALUES('224be7c1548d492f9d3982d2ff04bf68','named','succeeded',1.0,'{"input": {"key": "inputs/224be7c1548d492f9d3982d2ff04bf68.joblib", "sha256": "69102a69153dc86d6e15ad4fe5f07b13e6ec191e06a73d02588e75619591384b", "size_bytes": 826}, "activate": true, "timeout_seconds": 3600}',1,NULL,'2026-12-25T15:04:24.099Z','2026-12-25T15:04:24.294Z','2026-12-25T15:04:24.984Z',NULL,NULL);
INSERT INTO "jobs" VALUES('af9ea26a239c46f098ffa1f92f649f66','precomputed','succeeded',1.0,'{"input": {"key": "inputs/af9ea26a239c46f098ffa1f92f649f66.joblib", "sha256": "4f36cec075b8ec8feb8afa201881be539cff117c187fd27c1c124467af238f15", "size_bytes": 1119}, "activate": true, "timeout_seconds": 3600}',1,NULL,'2026-12-25T15:04:25.125Z','2026-12-25T15:04:25.372Z','2026-12-25T15:04:25.680Z',NULL,NULL);
INSERT INTO "jobs" VALUES('940962c38dda4614bf819bd7f35582a0','table','succeeded',1.0,'{"input": {"key": "inputs/940962c38dda4614bf819bd7f35582a0.joblib", "sha256": "10db0c4b4450a58d4c6f98190fe7cb83df691bc81b5fa1bfd0382a4d9627a7b5", "size_bytes": 1575}, "activate": true, "timeout_seconds": 3600}',1,NULL,'2026-12-25T15:04:25.878Z','2026-12-25T15:04:25.991Z','2026-12-25T15:04:26.358Z',NULL,NULL);
INSERT INTO "jobs" VALUES('664b606b9eb440779379a95001a5f96d','calibrated','succeeded',1.0,'{"input": {"key": "inputs/664b606b9eb440779379a95001a5f96d.joblib", "sha256": "96daeabfec810c1ed56799e0f4ca3dde17421029014e772bcf6a4ef815bcf033", "size_bytes": 908}, "activate": true, "timeout_seconds": 3600}',1,NULL,'2026-12-25T15:04:26.492Z','2026-12-25T15:04:26.652Z','2026-12-25T15:04:27.641Z',NULL,NULL);
INSERT INTO "jobs" VALUES('e121a98914504d58a26f7731908a1e4c','novelty','succeeded',1.0,'{"input": {"key": "inputs/e121a98914504d58a26f7731908a1e4c.joblib", "sha256": "9a44cd0258168ed4669d03976c1a68e10df7986fd0a8ca27cbf190f73772727b", "size_bytes": 746}, "activate": true, "timeout_seconds": 3600}',1,NULL,'2026-12-25T15:04:27.804Z','2026-12-25T15:04:27.963Z','2026-12-25T15:04:28.402Z',NULL,NULL);
INSERT INTO "jobs" VALUES('504decc040b54704856a2013de2a8de5','nystrom','succeeded',1.0,'{"input": {"key": "inputs/504decc040b54704856a2013de2a8de5.joblib", "sha256": "3fc57255823b071b67815184c732ce01ef0d38acb400d14b6088de322894d016", "size_bytes": 833}, "activate": true, "timeout_seconds": 3600}',1,NULL,'2026-12-25T15:04:28.619Z','2026-12-25T15:04:28.868Z','2026-12-25T15:04:29.480Z',NULL,NULL);
INSERT INTO "jobs" VALUES('bdf6c68aef2a493da985c4c2a02e0d14','text','succeeded',1.0,'{"input": {"key": "inputs/bdf6c68aef2a493da985c4c2a02e0d14.joblib", "sha256": "44dfee05e0674f3da3ab391748580aafca87c65b063632f32b6e2a0e42c5bee4", "size_bytes": 786}, "activate": true, "timeout_seconds": 3600}',1,NULL,'2026-12-25T15:04:29.676Z','2026-12-25T15:04:29.850Z','2026-12-25T15:04:30.468Z',NULL,NULL);
INSERT INTO "jobs" VALUES('b5fe044596624a0295c5d1bfdf2d982d','sparse','succeeded',1.0,'{"input": {"key": "inputs/b5fe044596624a0295c5d1bfdf2d982d.joblib", "sha256": "98aaa6e3c328bd659c7bfe9f90fe09f6b5d3e021c135f3e0c1468986c473f5a3", "size_bytes": 1573}, "activate": true, "timeout_seconds": 3600}',1,NULL,'2026-12-25T15:04:47.556Z','2026-12-25T15:04:47.641Z','2026-12-25T15:04:48.132Z',NULL,NULL);
INSERT INTO "jobs" VALUES('743180c005204b5ea717935ed5cc5719','gate','succeeded',1.0,'{"input": {"key": "inputs/743180c005204b5ea717935ed5cc5719.joblib", "sha256": "666d4a5544d387279b66c467155fb182fa7ca0e364cb3ce22f578d564edba98a", "size_bytes": 814}, "activate": true, "timeout_seconds": 3600}',1,NULL,'2026-12-25T15:04:48.245Z','2026-12-25T15:04:48.409Z','2026-12-25T15:04:48.719Z','first','6e9055ba7873f7c176cfbc31532eed786efc09bb76435dc4983ad960e77463e9');
INSERT INTO "jobs" VALUES('c484cc668e654eb88955a86d59debfc8','gate','succeeded',1.0,'{"input": {"key": "inputs/c484cc668e654eb88955a86d59debfc8.joblib", "sha256": "a49046ba523fc2664718adfed0ab7e087cafa71b0c42c5dddd43a91c88a09c09", "size_bytes": 820}, "activate": true, "timeout_seconds": 3600}',2,NULL,'2026-12-25T15:04:48.987Z','2026-12-25T15:04:49.154Z','2026-12-25T15:04:49.719Z','second','cce3469f98628bd6550f48b185da05dcc387c344ccba2c3f8385210891aef511');
INSERT INTO "jobs" VALUES('fd73f861d34b4b46b5f994a14eb02cbe','gate','succeeded',1.0,'{"input": {"key": "inputs/fd73f861d34b4b46b5f994a14eb02cbe.joblib", "sha256": "367b0ed7caae32027ee50443e6aadbb06ab81373a1a7192a2b0322743f088c79", "size_bytes": 832}, "activate": false, "timeout_seconds": 3600}',3,NULL,'2026-12-25T15:04:49.894Z','2026-12-25T15:04:50.002Z','2026-12-25T15:04:50.296Z','inactive','e4783acb5da6603a210b0ea60c870e2ffa2c1edc6f6ff1d7ac330a73472cff99');
INSERT INTO "jobs" VALUES('90610a3334c44f409d544704521c1d0f','gate','failed',6.95847974280892844767e-01,'{"input": {"key": "inputs/90610a3334c44f409d544704521c1d0f.joblib", "sha256": "685b7bb216f0e540f83aa36b9f46f49101fb9793d5912ab01258afaf67919c57", "size_bytes": 96779}, "activate": true, "timeout_seconds": 1}',NULL,'{"kind": "invalid", "code": "timed_out", "message": "The fit was stopped after timeout_seconds (1). Allow it more time, lower C, scale the columns, or send fewer rows.", "errors": [["timeout_seconds", "The fit was stopped after timeout_seconds (1). Allow it more time, lower C, scale the columns, or send fewer rows."]]}','2026-12-25T15:04:51.020Z','2026-12-25T15:04:51.225Z','2026-12-25T15:04:52.415Z',NULL,NULL);
INSERT INTO "jobs" VALUES('02b5b19c407b4ce9acce619e80fba76a','again','succeeded',1.0,'{"input": {"key": "inputs/02b5b19c407b4ce9acce619e80fba76a.joblib", "sha256": "de5c6c8449fa5247a0f15d75cad6d86fef680bd3b9310a411fe20069d55d1c5d", "size_bytes": 826}, "activate": true, "timeout_seconds": 3600}',1,NULL,'2026-12-25T15:04:52.577Z','2026-12-25T15:04:52.683Z','2026-12-25T15:04:53.052Z','deleted','53cbf0e16c4891a65a9c86f3f2d452758a60affdbbd20d3c69dd11f17db68c1b');
INSERT INTO "jobs" VALUES('a797ddba286243b6a7c21724e2641d52','gate','cancelled',0.0,'{"input": {"key": "inputs/a797ddba286243b6a7c21724e2641d52.joblib", "sha256": "e680cddfdb5f4edfa36ca3321f76c3acaf0fa925c8ae33c2353ff6811cc293ae", "size_bytes": 838}, "activate": true, "timeout_seconds": 3600}',NULL,'{"kind": "conflict", "code": "cancelled", "message": "The job was cancelled.", "errors": []}','2026-12-25T15:05:16.878Z',NULL,'2026-12-25T15:05:17.119Z','cancelled','048ddb955dfc20ac66bcebd8dd87e62f1edd369499a9d2a2af4f0be542d1f486');
INSERT INTO "jobs" VALUES('7dac781fd101471c8f82e24dcde7a187','again','queued',0.0,'{"input": {"key": "inputs/7dac781fd101471c8f82e24dcde7a187.joblib", "sha256": "a524b375e829667c084595e9b0c9c3d3968e7fb5f088e8365060f3c1403a84f2", "size_bytes": 820}, "activate": true, "timeout_seconds": 3600}',NULL,NULL,'2026-12-25T15:05:17.327Z',NULL,NULL,'queued','1c73588bd9e6ab38ee15d4c3b9ef2c53c5b74c3ad9661aa773787a0bd5732dab');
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
INSERT INTO "loose_files" VALUES('inputs/e9e775bc3ddd47e2bed0c71a01184bd1.joblib','e9e775bc3ddd47e2bed0c71a01184bd1','2026-12-25T15:03:56.706Z');
INSERT INTO "loose_files" VALUES('inputs/aa2ca12174b044129080d243d2c49e95.joblib','aa2ca12174b044129080d243d2c49e95','2026-12-25T15:04:23.091Z');
INSERT INTO "loose_files" VALUES('inputs/224be7c1548d492f9d3982d2ff04bf68.joblib','224be7c1548d492f9d3982d2ff04bf68','2026-12-25T15:04:24.047Z');
INSERT INTO "loose_files" VALUES('inputs/af9ea26a239c46f098ffa1f92f649f66.joblib','af9ea26a239c46f098ffa1f92f649f66','2026-12-25T15:04:25.093Z');
INSERT INTO "loose_files" VALUES('inputs/940962c38dda4614bf819bd7f35582a0.joblib','940962c38dda4614bf819bd7f35582a0','2026-12-25T15:04:25.823Z');
INSERT INTO "loose_files" VALUES('inputs/664b606b9eb440779379a95001a5f96d.joblib','664b606b9eb440779379a95001a5f96d','2026-12-25T15:04:26.463Z');
INSERT INTO "loose_files" VALUES('inputs/e121a98914504d58a26f7731908a1e4c.joblib','e121a98914504d58a26f7731908a1e4c','2026-12-25T15:04:27.732Z');
INSERT INTO "loose_files" VALUES('inputs/504decc040b54704856a2013de2a8de5.joblib','504decc040b54704856a2013de2a8de5','2026-12-25T15:04:28.575Z');
INSERT INTO "loose_files" VALUES('inputs/bdf6c68aef2a493da985c4c2a02e0d14.joblib','bdf6c68aef2a493da985c4c2a02e0d14','2026-12-25T15:04:29.581Z');
INSERT INTO "loose_files" VALUES('inputs/b5fe044596624a0295c5d1bfdf2d982d.joblib','b5fe044596624a0295c5d1bfdf2d982d','2026-12-25T15:04:47.527Z');
INSERT INTO "loose_files" VALUES('inputs/743180c005204b5ea717935ed5cc5719.joblib','743180c005204b5ea717935ed5cc5719','2026-12-25T15:04:48.215Z');
INSERT INTO "loose_files" VALUES('inputs/c484cc668e654eb88955a86d59debfc8.joblib','c484cc668e654eb88955a86d59debfc8','2026-12-25T15:04:48.918Z');
INSERT INTO "loose_files" VALUES('inputs/fd73f861d34b4b46b5f994a14eb02cbe.joblib','fd73f861d34b4b46b5f994a14eb02cbe','2026-12-25T15:04:49.856Z');
INSERT INTO "loose_files" VALUES('inputs/90610a3334c44f409d544704521c1d0f.joblib','90610a3334c44f409d544704521c1d0f','2026-12-25T15:04:50.974Z');
INSERT INTO "loose_files" VALUES('artifacts/gate-d5b29470a14a4787ac717b15e0c32c08.joblib','90610a3334c44f409d544704521c1d0f','2026-12-25T15:04:51.248Z');
INSERT INTO "loose_files" VALUES('inputs/02b5b19c407b4ce9acce619e80fba76a.joblib','02b5b19c407b4ce9acce619e80fba76a','2026-12-25T15:04:52.504Z');
INSERT INTO "loose_files" VALUES('artifacts/again-87391530ab044d61845368e3fa0fbcb8.joblib',NULL,'2026-12-25T15:04:53.226Z');
INSERT INTO "loose_files" VALUES('inputs/a797ddba286243b6a7c21724e2641d52.joblib','a797ddba286243b6a7c21724e2641d52','2026-12-25T15:05:16.839Z');
INSERT INTO "loose_files" VALUES('inputs/7dac781fd101471c8f82e24dcde7a187.joblib','7dac781fd101471c8f82e24dcde7a187','2026-12-25T15:05:17.286Z');
CREATE TABLE model_aliases (
	model TEXT NOT NULL, 
	alias TEXT NOT NULL, 
	version INTEGER NOT NULL, 
	updated_at TEXT NOT NULL, 
	PRIMARY KEY (model, alias), 
	FOREIGN KEY(model, version) REFERENCES model_versions (model, version)
);
INSERT INTO "model_aliases" VALUES('gate','production',1,'2026-12-25T15:04:50.523Z');
INSERT INTO "model_aliases" VALUES('gate','candidate',3,'2026-12-25T15:04:50.709Z');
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
INSERT INTO "model_versions" VALUES('three-classes',1,'e9e775bc3ddd47e2bed0c71a01184bd1','artifacts/three-classes-7abf0f240c5c4e8fb75174cfa608f144.joblib','b36c767a59a07aa129fc14cea4c91603e52e2e45d45dd3fc3398b6424b4d891e',2519,'{"task": "classification", "kernel": {"type": "rbf", "gamma": 0.5000000000000001}, "C": 10.0, "nu": null, "epsilon": null, "probability": false, "scale": "standard", "classes": ["NA", "c", "\u00e9"], "n_features": 2, "n_support_vectors": 6, "n_samples": 6, "metrics": {"train": {"accuracy": 1.0, "balanced_accuracy": 1.0, "macro_f1": 1.0, "classes": ["NA", "c", "\u00e9"], "f1": [1.0, 1.0, 1.0], "confusion_matrix": [[2, 0, 0], [0, 2, 0], [0, 0, 2]]}}, "solver": {"name": "block", "converged": true, "iterations": 28, "seconds": 0.12504814400017494, "kkt_gap": 0.0006820047091860015, "dual_objective": -10.476217854517882, "duality_gap": 0.018849873005598695, "margin": 0.6008498899908511, "peak_memory_bytes": 116310016}, "tuning": null, "bias": [-0.02500218686987804, 0.28957180206413236, 0.14669720696844807], "weights": null, "warnings": [], "columns": [{"name": null, "position": 0, "type": "number"}, {"name": null, "position": 1, "type": "number"}]}','2026-12-25T15:04:22.635Z',1);
INSERT INTO "model_versions" VALUES('composed',1,'aa2ca12174b044129080d243d2c49e95','artifacts/composed-06e6030b42d945738cc83ffa19471d1f.joblib','5aa63870f75accb45b8a57fb087636b7c26400436f3065288228090b513d8338',2652,'{"task": "classification", "kernel": {"type": "sum", "kernels": [{"type": "formula", "params": {"s": 2.0}, "formula": "1 / (1 + sqdist(x, y) / s**2)"}, {"type": "poly", "gamma": 1.926163723916533, "coef0": 0.0, "degree": 2, "columns": [0]}], "weights": [1.0, 0.5]}, "C": 1.0, "nu": null, "epsilon": null, "probability": false, "scale": "minmax", "classes": [false, true], "n_features": 2, "n_support_vectors": 6, "n_samples": 6, "metrics": {"train": {"accuracy": 1.0, "balanced_accuracy": 1.0, "macro_f1": 1.0, "classes": [false, true], "f1": [1.0, 1.0], "confusion_matrix": [[3, 0], [0, 3]]}}, "solver": {"name": "block", "converged": true, "iterations": 3, "seconds": 0.1210724009997648, "kkt_gap": 0.0, "dual_objective": -5.291948295220079, "duality_gap": 0.0, "margin": 1.6806702456244884, "peak_memory_bytes": 116269056}, "tuning": null, "bias": 0.07378987051232477, "weights": null, "warnings": [], "columns": [{"name": null, "position": 0, "type": "number"}, {"name": null, "position": 1, "type": "number"}]}','2026-12-25T15:04:23.778Z',1);
INSERT INTO "model_versions" VALUES('named',1,'224be7c1548d492f9d3982d2ff04bf68','artifacts/named-3993abcbc547471f8a04093a2125f29a.joblib','be2d1b7bc102cd5e39b22b561b1cea8789e5903d324c5ad25a17850a00d68d56',2407,'{"task": "classification", "kernel": {"type": "linear"}, "C": 1.0, "nu": null, "epsilon": null, "probability": false, "scale": "standard", "classes": [false, true], "n_features": 2, "n_support_vectors": 6, "n_samples": 6, "metrics": {"train": {"accuracy": 0.6666666666666666, "balanced_accuracy": 0.6666666666666666, "macro_f1": 0.6666666666666666, "classes": [false, true], "f1": [0.6666666666666666, 0.6666666666666666], "confusion_matrix": [[2, 1], [1, 2]]}}, "solver": {"name": "block", "converged": true, "iterations": 8, "seconds": 0.19855981099999553, "kkt_gap": 1.2212453270876722e-15, "dual_objective": -4.943317177765591, "duality_gap": 7.57658773947444e-16, "margin": 2.5929027918651664, "peak_memory_bytes": 116150272}, "tuning": null, "bias": -0.9166728423424098, "weights": [1.041663578828796, -0.16665431531518157], "warnings": [], "columns": [{"name": "z", "position": 0, "type": "number"}, {"name": "a", "position": 1, "type": "number"}]}','2026-12-25T15:04:24.942Z',1);
INSERT INTO "model_versions" VALUES('precomputed',1,'af9ea26a239c46f098ffa1f92f649f66','artifacts/precomputed-a2fa272588564ef58dae5c3822e7ec5d.joblib','da5abf85574dcf00e93c0a19b290dc227c532dc09457369fc413e78ffe359ff8',2389,'{"task": "classification", "kernel": {"type": "precomputed"}, "C": 1.0, "nu": null, "epsilon": null, "probability": false, "scale": "none", "classes": [1, 2], "n_features": 6, "n_support_vectors": 6, "n_samples": 6, "metrics": {"train": {"accuracy": 0.6666666666666666, "balanced_accuracy": 0.6666666666666666, "macro_f1": 0.6666666666666666, "classes": [1, 2], "f1": [0.6666666666666666, 0.6666666666666666], "confusion_matrix": [[2, 1], [1, 2]]}}, "solver": {"name": "block", "converged": true, "iterations": 4, "seconds": 0.06742733999999473, "kkt_gap": 0.0, "dual_objective": -5.1973529411764705, "duality_gap": 0.0, "margin": 1.960606959469313, "peak_memory_bytes": 117321728}, "tuning": null, "bias": -0.9647058823529413, "weights": null, "warnings": [], "support_indices": [0, 1, 2, 3, 4, 5], "columns": [{"name": null, "position": 0, "type": "number"}, {"name": null, "position": 1, "type": "number"}, {"name": null, "position": 2, "type": "number"}, {"name": null, "position": 3, "type": "number"}, {"name": null, "position": 4, "type": "number"}, {"name": null, "position": 5, "type": "number"}]}','2026-12-25T15:04:25.643Z',1);
INSERT INTO "model_versions" VALUES('table',1,'940962c38dda4614bf819bd7f35582a0','artifacts/table-17c4114d9d304d43b4c15da4c1545ab3.joblib','33c66f32138e0bd558fdf49d68c0134e8a056d2ac801d050260987a63819329e',2827,'{"task": "regression", "kernel": {"type": "rbf", "gamma": 0.17073170731707327}, "C": 1.0, "nu": null, "epsilon": 0.12383860464330175, "probability": false, "scale": "standard", "classes": null, "n_features": 7, "n_support_vectors": 5, "n_samples": 5, "metrics": {"train": {"r2": 0.8486402653917362, "mae": 0.36812841932436313, "rmse": 0.4817938241563847}, "cv": {"folds": 2, "r2": -0.3846794573466792, "mae": 1.3579146454847413, "rmse": 1.4572386269197188}}, "solver": {"name": "block", "converged": true, "iterations": 9, "seconds": 0.11606314499977088, "kkt_gap": 0.0006588163834878036, "dual_objective": -2.057447780248607, "duality_gap": 0.0002682786197739953, "margin": null, "peak_memory_bytes": 116109312}, "tuning": null, "bias": 4.128187637758764, "weights": null, "warnings": [{"code": "unlabelled_rows", "message": "Rows left out for having no label: 1, the first at X row 3, column ''price''."}, {"code": "missing_values", "message": "Values are missing (1 in column ''rooms''), the first at X row 1. A missing number or date takes the training median; a missing category matches no named one; a missing text is empty."}], "columns": [{"name": "town", "position": 0, "type": "category", "categories": ["Bergen", "Oslo"]}, {"name": "rooms", "position": 1, "type": "number"}, {"name": "lift", "position": 2, "type": "boolean"}, {"name": "sold", "position": 3, "type": "date", "features": ["days"]}, {"name": "at", "position": 4, "type": "time", "features": ["day_sin", "day_cos"]}]}','2026-12-25T15:04:26.301Z',1);
INSERT INTO "model_versions" VALUES('calibrated',1,'664b606b9eb440779379a95001a5f96d','artifacts/calibrated-4af91f080e36460fb9dba76765621449.joblib','2a10dc9765c07ff1ddb2f4c0f0dbcec1ae4639341eecfa939783fb1d4548ba9e',3720,'{"task": "classification", "kernel": {"type": "rbf", "gamma": 0.12500000000000003}, "C": 4.0, "nu": null, "epsilon": null, "probability": true, "scale": "standard", "classes": [false, true], "n_features": 2, "n_support_vectors": 6, "n_samples": 6, "metrics": {"train": {"accuracy": 1.0, "balanced_accuracy": 1.0, "macro_f1": 1.0, "classes": [false, true], "f1": [1.0, 1.0], "confusion_matrix": [[3, 0], [0, 3]]}}, "solver": {"name": "block", "converged": true, "iterations": 8, "seconds": 0.26234721799983163, "kkt_gap": 2.220446049250313e-16, "dual_objective": -14.236870571577509, "duality_gap": 5.142733231679135e-16, "margin": 0.5592227334958908, "peak_memory_bytes": 117362688}, "tuning": {"metric": "accuracy", "folds": 2, "finished": true, "seconds": 0.45388063700011116, "best": {"kernel": {"type": "rbf", "gamma": 0.12500000000000003}, "C": 4.0, "score": 0.6666666666666666, "folds": 2, "state": "complete"}, "trials": [{"kernel": {"type": "rbf", "gamma": 0.5000000000000001}, "C": 1.0, "score": 0.3333333333333333, "folds": 2, "state": "complete"}, {"kernel": {"type": "rbf", "gamma": 0.5000000000000001}, "C": 4.0, "score": 0.5, "folds": 2, "state": "complete"}, {"kernel": {"type": "rbf", "gamma": 0.12500000000000003}, "C": 1.0, "score": 0.3333333333333333, "folds": 2, "state": "complete"}, {"kernel": {"type": "rbf", "gamma": 0.12500000000000003}, "C": 4.0, "score": 0.6666666666666666, "folds": 2, "state": "complete"}, {"kernel": {"type": "rbf", "gamma": 2.0000000000000004}, "C": 1.0, "score": 0.3333333333333333, "folds": 2, "state": "complete"}, {"kernel": {"type": "rbf", "gamma": 2.0000000000000004}, "C": 4.0, "score": 0.3333333333333333, "folds": 2, "state": "complete"}, {"kernel": {"type": "rbf", "gamma": 0.03125000000000001}, "C": 1.0, "score": 0.3333333333333333, "folds": 2, "state": "complete"}, {"kernel": {"type": "rbf", "gamma": 0.03125000000000001}, "C": 4.0, "score": 0.3333333333333333, "folds": 2, "state": "complete"}, {"kernel": {"type": "rbf", "gamma": 8.000000000000002}, "C": 1.0, "score": 0.3333333333333333, "folds": 2, "state": "complete"}, {"kernel": {"type": "rbf", "gamma": 8.000000000000002}, "C": 4.0, "score": 0.3333333333333333, "folds": 2, "state": "complete"}, {"kernel": {"type": "rbf", "gamma": 0.007812500000000002}, "C": 1.0, "score": 0.3333333333333333, "folds": 2, "state": "complete"}, {"kernel": {"type": "rbf", "gamma": 0.007812500000000002}, "C": 4.0, "score": 0.3333333333333333, "folds": 2, "state": "complete"}]}, "bias": 0.6466213694177073, "weights": null, "warnings": [{"code": "probabilities_uninformative", "message": "On held-out rows the scores did not tell the classes apart, so the probabilities say little more than how common each class is. Try more rows, another kernel, or tune."}], "columns": [{"name": null, "position": 0, "type": "number"}, {"name": null, "position": 1, "type": "number"}]}','2026-12-25T15:04:27.586Z',1);
INSERT INTO "model_versions" VALUES('novelty',1,'e121a98914504d58a26f7731908a1e4c','artifacts/novelty-8078a68eb7f74cbeb122783a7a141981.joblib','9e47290a1a037aee472fd1fefd449669d334031ae56be6ff3670202c32cbe105',2189,'{"task": "novelty", "kernel": {"type": "rbf", "gamma": 0.5000000000000001}, "C": null, "nu": 0.5, "epsilon": null, "probability": false, "scale": "standard", "classes": null, "n_features": 2, "n_support_vectors": 5, "n_samples": 6, "metrics": {"train": {"outlier_share": 0.5}}, "solver": {"name": "block", "converged": true, "iterations": 10, "seconds": 0.09408827299967015, "kkt_gap": 0.0004243520127422684, "dual_objective": 1.3242022094997516, "duality_gap": 0.0003131487386731175, "margin": null, "peak_memory_bytes": 116244480}, "tuning": null, "bias": -0.8828213110606076, "weights": null, "warnings": [], "columns": [{"name": null, "position": 0, "type": "number"}, {"name": null, "position": 1, "type": "number"}]}','2026-12-25T15:04:28.316Z',1);
INSERT INTO "model_versions" VALUES('nystrom',1,'504decc040b54704856a2013de2a8de5','artifacts/nystrom-59e2055bf141488aa7ae20b17d0f6da9.joblib','b1a0a2d55a79c3e187b96e9ce5a08b159c1effd1b4a5bc51a932572cd4295538',2372,'{"task": "classification", "kernel": {"type": "rbf", "gamma": 0.5000000000000001}, "C": null, "nu": 0.5, "epsilon": null, "probability": false, "scale": "standard", "classes": [false, true], "n_features": 2, "n_support_vectors": 6, "n_samples": 6, "metrics": {"train": {"accuracy": 1.0, "balanced_accuracy": 1.0, "macro_f1": 1.0, "classes": [false, true], "f1": [1.0, 1.0], "confusion_matrix": [[3, 0], [0, 3]]}}, "solver": {"name": "nystrom", "converged": true, "iterations": 6, "seconds": 0.2625740019998375, "kkt_gap": null, "dual_objective": 3.837388159774357, "duality_gap": 0.0009814979531721313, "margin": 0.7219333777264668, "peak_memory_bytes": 119275520}, "tuning": null, "bias": 0.2407880130250989, "weights": null, "warnings": [], "columns": [{"name": null, "position": 0, "type": "number"}, {"name": null, "position": 1, "type": "number"}]}','2026-12-25T15:04:29.418Z',1);
INSERT INTO "model_versions" VALUES('text',1,'bdf6c68aef2a493da985c4c2a02e0d14','artifacts/text-2db0c221c58b434eb32235b88a13a553.joblib','8e3e7e6dcf913cbbdeea4e2e74bf2c77acced462107f5dcf0aae1f6af70d4524',2215,'{"task": "classification", "kernel": {"type": "spectrum", "normalize": true, "k": 3}, "C": 1.0, "nu": null, "epsilon": null, "probability": false, "scale": "none", "classes": [0, 1], "n_features": 0, "n_support_vectors": 4, "n_samples": 4, "metrics": {"train": {"accuracy": 1.0, "balanced_accuracy": 1.0, "macro_f1": 1.0, "classes": [0, 1], "f1": [1.0, 1.0], "confusion_matrix": [[2, 0], [0, 2]]}}, "solver": {"name": "block", "converged": true, "iterations": 8, "seconds": 0.23754719699991256, "kkt_gap": 0.0008927866820048758, "dual_objective": -1.4775920223387857, "duality_gap": 0.0007821131211118159, "margin": 1.1631634599406564, "peak_memory_bytes": 116535296}, "tuning": null, "bias": 0.26126217479895536, "weights": null, "warnings": [], "columns": [{"name": null, "position": 0, "type": "text"}]}','2026-12-25T15:04:30.416Z',1);
INSERT INTO "model_versions" VALUES('sparse',1,'b5fe044596624a0295c5d1bfdf2d982d','artifacts/sparse-e2c2b99875464f819974fcd0ee8a9aa1.joblib','2bfabc8c12e48ae83c0f3740a578df35fa9dbf1c8137ae49a1c23f487aa6bf9a',3147,'{"task": "classification", "kernel": {"type": "rbf", "gamma": 0.25318959549006037}, "C": 1.0, "nu": null, "epsilon": null, "probability": false, "scale": "none", "classes": [-1, 1], "n_features": 40, "n_support_vectors": 4, "n_samples": 4, "metrics": {"train": {"accuracy": 1.0, "balanced_accuracy": 1.0, "macro_f1": 1.0, "classes": [-1, 1], "f1": [1.0, 1.0], "confusion_matrix": [[2, 0], [0, 2]]}}, "solver": {"name": "block", "converged": true, "iterations": 2, "seconds": 0.11845724599970708, "kkt_gap": 0.0, "dual_objective": -2.0205592097525122, "duality_gap": 0.0, "margin": 1.2179725203453042, "peak_memory_bytes": 116789248}, "tuning": null, "bias": -0.11134934482363112, "weights": null, "warnings": [], "columns": [{"name": null, "position": 0, "type": "number"}, {"name": null, "position": 1, "type": "number"}, {"name": null, "position": 2, "type": "number"}, {"name": null, "position": 3, "type": "number"}, {"name": null, "position": 4, "type": "number"}, {"name": null, "position": 5, "type": "number"}, {"name": null, "position": 6, "type": "number"}, {"name": null, "position": 7, "type": "number"}, {"name": null, "position": 8, "type": "number"}, {"name": null, "position": 9, "type": "number"}, {"name": null, "position": 10, "type": "number"}, {"name": null, "position": 11, "type": "number"}, {"name": null, "position": 12, "type": "number"}, {"name": null, "position": 13, "type": "number"}, {"name": null, "position": 14, "type": "number"}, {"name": null, "position": 15, "type": "number"}, {"name": null, "position": 16, "type": "number"}, {"name": null, "position": 17, "type": "number"}, {"name": null, "position": 18, "type": "number"}, {"name": null, "position": 19, "type": "number"}, {"name": null, "position": 20, "type": "number"}, {"name": null, "position": 21, "type": "number"}, {"name": null, "position": 22, "type": "number"}, {"name": null, "position": 23, "type": "number"}, {"name": null, "position": 24, "type": "number"}, {"name": null, "position": 25, "type": "number"}, {"name": null, "position": 26, "type": "number"}, {"name": null, "position": 27, "type": "number"}, {"name": null, "position": 28, "type": "number"}, {"name": null, "position": 29, "type": "number"}, {"name": null, "position": 30, "type": "number"}, {"name": null, "position": 31, "type": "number"}, {"name": null, "position": 32, "type": "number"}, {"name": null, "position": 33, "type": "number"}, {"name": null, "position": 34, "type": "number"}, {"name": null, "position": 35, "type": "number"}, {"name": null, "position": 36, "type": "number"}, {"name": null, "position": 37, "type": "number"}, {"name": null, "position": 38, "type": "number"}, {"name": null, "position": 39, "type": "number"}]}','2026-12-25T15:04:48.081Z',1);
INSERT INTO "model_versions" VALUES('gate',1,'743180c005204b5ea717935ed5cc5719','artifacts/gate-a0fb486aadf8437098263e1242bbdeb4.joblib','1578b2f6c08f13fb9b22c3349c041d57d468bd2a7f5602934f36a1ee0425a899',2430,'{"task": "classification", "kernel": {"type": "rbf", "gamma": 0.5000000000000001}, "C": 1000.0, "nu": null, "epsilon": null, "probability": false, "scale": "standard", "classes": ["first-False", "first-True"], "n_features": 2, "n_support_vectors": 6, "n_samples": 6, "metrics": {"train": {"accuracy": 1.0, "balanced_accuracy": 1.0, "macro_f1": 1.0, "classes": ["first-False", "first-True"], "f1": [1.0, 1.0], "confusion_matrix": [[3, 0], [0, 3]]}}, "solver": {"name": "block", "converged": true, "iterations": 15, "seconds": 0.05117915600021661, "kkt_gap": 0.0006393663828394569, "dual_objective": -3.8374886277816422, "duality_gap": 0.6442155745900213, "margin": 0.7219213513266531, "peak_memory_bytes": 116113408}, "tuning": null, "bias": 0.24082362610869104, "weights": null, "warnings": [], "columns": [{"name": null, "position": 0, "type": "number"}, {"name": null, "position": 1, "type": "number"}]}','2026-12-25T15:04:48.618Z',1);
INSERT INTO "model_versions" VALUES('gate',2,'c484cc668e654eb88955a86d59debfc8','artifacts/gate-a63e9747d67d4a708d41caf99f359ae6.joblib','9db05fe8df8c946bb663e4a53ced3d6fa666b18edb6f68ccc24f735f14955d2a',2430,'{"task": "classification", "kernel": {"type": "rbf", "gamma": 0.5000000000000001}, "C": 1000.0, "nu": null, "epsilon": null, "probability": false, "scale": "standard", "classes": ["second-False", "second-True"], "n_features": 2, "n_support_vectors": 6, "n_samples": 6, "metrics": {"train": {"accuracy": 1.0, "balanced_accuracy": 1.0, "macro_f1": 1.0, "classes": ["second-False", "second-True"], "f1": [1.0, 1.0], "confusion_matrix": [[3, 0], [0, 3]]}}, "solver": {"name": "block", "converged": true, "iterations": 15, "seconds": 0.08399281599986352, "kkt_gap": 0.0006393663828394569, "dual_objective": -3.8374886277816422, "duality_gap": 0.6442155745900213, "margin": 0.7219213513266531, "peak_memory_bytes": 116178944}, "tuning": null, "bias": 0.24082362610869104, "weights": null, "warnings": [], "columns": [{"name": null, "position": 0, "type": "number"}, {"name": null, "position": 1, "type": "number"}]}','2026-12-25T15:04:49.637Z',1);
INSERT INTO "model_versions" VALUES('gate',3,'fd73f861d34b4b46b5f994a14eb02cbe','artifacts/gate-8bacb874960d439cbbd48c188548fbc9.joblib','9a7361e23f52a255cfbe046bf5df4c1ae04248034ebdd3233a929a8db88d4ff7',2430,'{"task": "classification", "kernel": {"type": "rbf", "gamma": 0.5000000000000001}, "C": 1000.0, "nu": null, "epsilon": null, "probability": false, "scale": "standard", "classes": ["inactive-False", "inactive-True"], "n_features": 2, "n_support_vectors": 6, "n_samples": 6, "metrics": {"train": {"accuracy": 1.0, "balanced_accuracy": 1.0, "macro_f1": 1.0, "classes": ["inactive-False", "inactive-True"], "f1": [1.0, 1.0], "confusion_matrix": [[3, 0], [0, 3]]}}, "solver": {"name": "block", "converged": true, "iterations": 15, "seconds": 0.04702236599996468, "kkt_gap": 0.0006393663828394569, "dual_objective": -3.8374886277816422, "duality_gap": 0.6442155745900213, "margin": 0.7219213513266531, "peak_memory_bytes": 116121600}, "tuning": null, "bias": 0.24082362610869104, "weights": null, "warnings": [], "columns": [{"name": null, "position": 0, "type": "number"}, {"name": null, "position": 1, "type": "number"}]}','2026-12-25T15:04:50.249Z',0);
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
INSERT INTO "operation_outputs" VALUES('e9e775bc3ddd47e2bed0c71a01184bd1',1,'run','null',NULL,NULL,1798211062224,1798211062709,'portable_json','kernelsvm',1798211062000);
INSERT INTO "operation_outputs" VALUES('aa2ca12174b044129080d243d2c49e95',1,'run','null',NULL,NULL,1798211063376,1798211063831,'portable_json','kernelsvm',1798211063000);
INSERT INTO "operation_outputs" VALUES('224be7c1548d492f9d3982d2ff04bf68',1,'run','null',NULL,NULL,1798211064272,1798211065002,'portable_json','kernelsvm',1798211065000);
INSERT INTO "operation_outputs" VALUES('af9ea26a239c46f098ffa1f92f649f66',1,'run','null',NULL,NULL,1798211065333,1798211065684,'portable_json','kernelsvm',1798211065000);
INSERT INTO "operation_outputs" VALUES('940962c38dda4614bf819bd7f35582a0',1,'run','null',NULL,NULL,1798211065990,1798211066376,'portable_json','kernelsvm',1798211066000);
INSERT INTO "operation_outputs" VALUES('664b606b9eb440779379a95001a5f96d',1,'run','null',NULL,NULL,1798211066643,1798211067648,'portable_json','kernelsvm',1798211067000);
INSERT INTO "operation_outputs" VALUES('e121a98914504d58a26f7731908a1e4c',1,'run','null',NULL,NULL,1798211067946,1798211068417,'portable_json','kernelsvm',1798211068000);
INSERT INTO "operation_outputs" VALUES('504decc040b54704856a2013de2a8de5',1,'run','null',NULL,NULL,1798211068844,1798211069488,'portable_json','kernelsvm',1798211069000);
INSERT INTO "operation_outputs" VALUES('bdf6c68aef2a493da985c4c2a02e0d14',1,'run','null',NULL,NULL,1798211069848,1798211070491,'portable_json','kernelsvm',1798211070000);
INSERT INTO "operation_outputs" VALUES('b5fe044596624a0295c5d1bfdf2d982d',1,'run','null',NULL,NULL,1798211087628,1798211088136,'portable_json','kernelsvm',1798211088000);
INSERT INTO "operation_outputs" VALUES('743180c005204b5ea717935ed5cc5719',1,'run','null',NULL,NULL,1798211088386,1798211088755,'portable_json','kernelsvm',1798211088000);
INSERT INTO "operation_outputs" VALUES('c484cc668e654eb88955a86d59debfc8',1,'run','null',NULL,NULL,1798211089132,1798211089742,'portable_json','kernelsvm',1798211089000);
INSERT INTO "operation_outputs" VALUES('fd73f861d34b4b46b5f994a14eb02cbe',1,'run','null',NULL,NULL,1798211089992,1798211090328,'portable_json','kernelsvm',1798211090000);
INSERT INTO "operation_outputs" VALUES('90610a3334c44f409d544704521c1d0f',1,'run','null',NULL,NULL,1798211091194,1798211092450,'portable_json','kernelsvm',1798211092000);
INSERT INTO "operation_outputs" VALUES('02b5b19c407b4ce9acce619e80fba76a',1,'run','null',NULL,NULL,1798211092681,1798211093058,'portable_json','kernelsvm',1798211093000);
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
INSERT INTO "queues" VALUES('DBB66EDB3E2654EE8E213910E03E5AC2','fits',NULL,2,NULL,NULL,1,0,1.0,1798211061000,1798211060953,'kernelsvm',NULL,NULL,NULL,NULL);
INSERT INTO "queues" VALUES('99CCB65CF760C2FDA3A3CD6F2F3C5E09','legs',NULL,1,NULL,NULL,1,0,1.0,1798211061000,1798211061069,'kernelsvm',NULL,NULL,NULL,NULL);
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
INSERT INTO "workflow_input" VALUES('e9e775bc3ddd47e2bed0c71a01184bd1','{"namedArgs":{},"positionalArgs":["e9e775bc3ddd47e2bed0c71a01184bd1"]}',1798211036000);
INSERT INTO "workflow_input" VALUES('aa2ca12174b044129080d243d2c49e95','{"namedArgs":{},"positionalArgs":["aa2ca12174b044129080d243d2c49e95"]}',1798211063000);
INSERT INTO "workflow_input" VALUES('224be7c1548d492f9d3982d2ff04bf68','{"namedArgs":{},"positionalArgs":["224be7c1548d492f9d3982d2ff04bf68"]}',1798211064000);
INSERT INTO "workflow_input" VALUES('af9ea26a239c46f098ffa1f92f649f66','{"namedArgs":{},"positionalArgs":["af9ea26a239c46f098ffa1f92f649f66"]}',1798211065000);
INSERT INTO "workflow_input" VALUES('940962c38dda4614bf819bd7f35582a0','{"namedArgs":{},"positionalArgs":["940962c38dda4614bf819bd7f35582a0"]}',1798211065000);
INSERT INTO "workflow_input" VALUES('664b606b9eb440779379a95001a5f96d','{"namedArgs":{},"positionalArgs":["664b606b9eb440779379a95001a5f96d"]}',1798211066000);
INSERT INTO "workflow_input" VALUES('e121a98914504d58a26f7731908a1e4c','{"namedArgs":{},"positionalArgs":["e121a98914504d58a26f7731908a1e4c"]}',1798211067000);
INSERT INTO "workflow_input" VALUES('504decc040b54704856a2013de2a8de5','{"namedArgs":{},"positionalArgs":["504decc040b54704856a2013de2a8de5"]}',1798211068000);
INSERT INTO "workflow_input" VALUES('bdf6c68aef2a493da985c4c2a02e0d14','{"namedArgs":{},"positionalArgs":["bdf6c68aef2a493da985c4c2a02e0d14"]}',1798211069000);
INSERT INTO "workflow_input" VALUES('b5fe044596624a0295c5d1bfdf2d982d','{"namedArgs":{},"positionalArgs":["b5fe044596624a0295c5d1bfdf2d982d"]}',1798211087000);
INSERT INTO "workflow_input" VALUES('743180c005204b5ea717935ed5cc5719','{"namedArgs":{},"positionalArgs":["743180c005204b5ea717935ed5cc5719"]}',1798211088000);
INSERT INTO "workflow_input" VALUES('c484cc668e654eb88955a86d59debfc8','{"namedArgs":{},"positionalArgs":["c484cc668e654eb88955a86d59debfc8"]}',1798211089000);
INSERT INTO "workflow_input" VALUES('fd73f861d34b4b46b5f994a14eb02cbe','{"namedArgs":{},"positionalArgs":["fd73f861d34b4b46b5f994a14eb02cbe"]}',1798211089000);
INSERT INTO "workflow_input" VALUES('90610a3334c44f409d544704521c1d0f','{"namedArgs":{},"positionalArgs":["90610a3334c44f409d544704521c1d0f"]}',1798211091000);
INSERT INTO "workflow_input" VALUES('02b5b19c407b4ce9acce619e80fba76a','{"namedArgs":{},"positionalArgs":["02b5b19c407b4ce9acce619e80fba76a"]}',1798211092000);
INSERT INTO "workflow_input" VALUES('a797ddba286243b6a7c21724e2641d52','{"namedArgs":{},"positionalArgs":["a797ddba286243b6a7c21724e2641d52"]}',1798211116000);
INSERT INTO "workflow_input" VALUES('7dac781fd101471c8f82e24dcde7a187','{"namedArgs":{},"positionalArgs":["7dac781fd101471c8f82e24dcde7a187"]}',1798211117000);
CREATE TABLE workflow_output (
    workflow_uuid TEXT NOT NULL PRIMARY KEY,
    output TEXT,
    error TEXT,
    retention_timestamp INTEGER NOT NULL DEFAULT (strftime('%s','now') * 1000)
);
INSERT INTO "workflow_output" VALUES('e9e775bc3ddd47e2bed0c71a01184bd1','null',NULL,1798211062000);
INSERT INTO "workflow_output" VALUES('aa2ca12174b044129080d243d2c49e95','null',NULL,1798211063000);
INSERT INTO "workflow_output" VALUES('224be7c1548d492f9d3982d2ff04bf68','null',NULL,1798211065000);
INSERT INTO "workflow_output" VALUES('af9ea26a239c46f098ffa1f92f649f66','null',NULL,1798211065000);
INSERT INTO "workflow_output" VALUES('940962c38dda4614bf819bd7f35582a0','null',NULL,1798211066000);
INSERT INTO "workflow_output" VALUES('664b606b9eb440779379a95001a5f96d','null',NULL,1798211067000);
INSERT INTO "workflow_output" VALUES('e121a98914504d58a26f7731908a1e4c','null',NULL,1798211068000);
INSERT INTO "workflow_output" VALUES('504decc040b54704856a2013de2a8de5','null',NULL,1798211069000);
INSERT INTO "workflow_output" VALUES('bdf6c68aef2a493da985c4c2a02e0d14','null',NULL,1798211070000);
INSERT INTO "workflow_output" VALUES('b5fe044596624a0295c5d1bfdf2d982d','null',NULL,1798211088000);
INSERT INTO "workflow_output" VALUES('743180c005204b5ea717935ed5cc5719','null',NULL,1798211088000);
INSERT INTO "workflow_output" VALUES('c484cc668e654eb88955a86d59debfc8','null',NULL,1798211089000);
INSERT INTO "workflow_output" VALUES('fd73f861d34b4b46b5f994a14eb02cbe','null',NULL,1798211090000);
INSERT INTO "workflow_output" VALUES('90610a3334c44f409d544704521c1d0f','null',NULL,1798211092000);
INSERT INTO "workflow_output" VALUES('02b5b19c407b4ce9acce619e80fba76a','null',NULL,1798211093000);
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
INSERT INTO "workflow_status" VALUES('e9e775bc3ddd47e2bed0c71a01184bd1','SUCCESS','train',NULL,NULL,NULL,NULL,NULL,NULL,'66e1c9bf54c341d99ec9169dcce6c28e',1798211036000,1798211062000,'1',NULL,NULL,NULL,1,'fits',NULL,NULL,NULL,1798211062000,NULL,0,NULL,NULL,NULL,NULL,'portable_json',NULL,0,0,1798211062000,'null',NULL,NULL,0,'kernelsvm','67f52e53-8dd3-48d6-a766-6947cad4b604',NULL,NULL,NULL,NULL,NULL);
INSERT INTO "workflow_status" VALUES('aa2ca12174b044129080d243d2c49e95','SUCCESS','train',NULL,NULL,NULL,NULL,NULL,NULL,'66e1c9bf54c341d99ec9169dcce6c28e',1798211063000,1798211063000,'1',NULL,NULL,NULL,1,'fits',NULL,NULL,NULL,1798211063000,NULL,0,NULL,NULL,NULL,NULL,'portable_json',NULL,0,0,1798211063000,'null',NULL,NULL,0,'kernelsvm','c9ffa455-bc50-4a9e-98b3-47bbb1e9bb28',NULL,NULL,NULL,NULL,NULL);
INSERT INTO "workflow_status" VALUES('224be7c1548d492f9d3982d2ff04bf68','SUCCESS','train',NULL,NULL,NULL,NULL,NULL,NULL,'66e1c9bf54c341d99ec9169dcce6c28e',1798211064000,1798211065000,'1',NULL,NULL,NULL,1,'fits',NULL,NULL,NULL,1798211064000,NULL,0,NULL,NULL,NULL,NULL,'portable_json',NULL,0,0,1798211065000,'null',NULL,NULL,0,'kernelsvm','ec73e771-09c4-4475-b35f-8ad3a41ca392',NULL,NULL,NULL,NULL,NULL);
INSERT INTO "workflow_status" VALUES('af9ea26a239c46f098ffa1f92f649f66','SUCCESS','train',NULL,NULL,NULL,NULL,NULL,NULL,'66e1c9bf54c341d99ec9169dcce6c28e',1798211065000,1798211065000,'1',NULL,NULL,NULL,1,'fits',NULL,NULL,NULL,1798211065000,NULL,0,NULL,NULL,NULL,NULL,'portable_json',NULL,0,0,1798211065000,'null',NULL,NULL,0,'kernelsvm','c81df2e6-bca5-4fe8-8545-7b327c5536ab',NULL,NULL,NULL,NULL,NULL);
INSERT INTO "workflow_status" VALUES('940962c38dda4614bf819bd7f35582a0','SUCCESS','train',NULL,NULL,NULL,NULL,NULL,NULL,'66e1c9bf54c341d99ec9169dcce6c28e',1798211065000,1798211066000,'1',NULL,NULL,NULL,1,'fits',NULL,NULL,NULL,1798211065000,NULL,0,NULL,NULL,NULL,NULL,'portable_json',NULL,0,0,1798211066000,'null',NULL,NULL,0,'kernelsvm','8c39d5e7-e919-4e84-bc99-b7b75c4c4100',NULL,NULL,NULL,NULL,NULL);
INSERT INTO "workflow_status" VALUES('664b606b9eb440779379a95001a5f96d','SUCCESS','train',NULL,NULL,NULL,NULL,NULL,NULL,'66e1c9bf54c341d99ec9169dcce6c28e',1798211066000,1798211067000,'1',NULL,NULL,NULL,1,'fits',NULL,NULL,NULL,1798211066000,NULL,0,NULL,NULL,NULL,NULL,'portable_json',NULL,0,0,1798211067000,'null',NULL,NULL,0,'kernelsvm','c35c175a-c531-4baf-aa05-865dd8582b82',NULL,NULL,NULL,NULL,NULL);
INSERT INTO "workflow_status" VALUES('e121a98914504d58a26f7731908a1e4c','SUCCESS','train',NULL,NULL,NULL,NULL,NULL,NULL,'66e1c9bf54c341d99ec9169dcce6c28e',1798211067000,1798211068000,'1',NULL,NULL,NULL,1,'fits',NULL,NULL,NULL,1798211067000,NULL,0,NULL,NULL,NULL,NULL,'portable_json',NULL,0,0,1798211068000,'null',NULL,NULL,0,'kernelsvm','3442e409-1d6f-43ec-a4e1-497603b5f1ec',NULL,NULL,NULL,NULL,NULL);
INSERT INTO "workflow_status" VALUES('504decc040b54704856a2013de2a8de5','SUCCESS','train',NULL,NULL,NULL,NULL,NULL,NULL,'66e1c9bf54c341d99ec9169dcce6c28e',1798211068000,1798211069000,'1',NULL,NULL,NULL,1,'fits',NULL,NULL,NULL,1798211068000,NULL,0,NULL,NULL,NULL,NULL,'portable_json',NULL,0,0,1798211069000,'null',NULL,NULL,0,'kernelsvm','96ff6fa2-45ba-4975-abf9-d84d83175a47',NULL,NULL,NULL,NULL,NULL);
INSERT INTO "workflow_status" VALUES('bdf6c68aef2a493da985c4c2a02e0d14','SUCCESS','train',NULL,NULL,NULL,NULL,NULL,NULL,'66e1c9bf54c341d99ec9169dcce6c28e',1798211069000,1798211070000,'1',NULL,NULL,NULL,1,'fits',NULL,NULL,NULL,1798211069000,NULL,0,NULL,NULL,NULL,NULL,'portable_json',NULL,0,0,1798211070000,'null',NULL,NULL,0,'kernelsvm','2a179b47-cdb0-46b8-9b64-c5476f9df388',NULL,NULL,NULL,NULL,NULL);
INSERT INTO "workflow_status" VALUES('b5fe044596624a0295c5d1bfdf2d982d','SUCCESS','train',NULL,NULL,NULL,NULL,NULL,NULL,'66e1c9bf54c341d99ec9169dcce6c28e',1798211087000,1798211088000,'1',NULL,NULL,NULL,1,'fits',NULL,NULL,NULL,1798211087000,NULL,0,NULL,NULL,NULL,NULL,'portable_json',NULL,0,0,1798211088000,'null',NULL,NULL,0,'kernelsvm','c817760e-2035-484a-8c18-d5f4205c3fe4',NULL,NULL,NULL,NULL,NULL);
INSERT INTO "workflow_status" VALUES('743180c005204b5ea717935ed5cc5719','SUCCESS','train',NULL,NULL,NULL,NULL,NULL,NULL,'66e1c9bf54c341d99ec9169dcce6c28e',1798211088000,1798211088000,'1',NULL,NULL,NULL,1,'fits',NULL,NULL,NULL,1798211088000,NULL,0,NULL,NULL,NULL,NULL,'portable_json',NULL,0,0,1798211088000,'null',NULL,NULL,0,'kernelsvm','e892614d-0c00-4ed1-8bfc-d2369c53238c',NULL,NULL,NULL,NULL,NULL);
INSERT INTO "workflow_status" VALUES('c484cc668e654eb88955a86d59debfc8','SUCCESS','train',NULL,NULL,NULL,NULL,NULL,NULL,'66e1c9bf54c341d99ec9169dcce6c28e',1798211089000,1798211089000,'1',NULL,NULL,NULL,1,'fits',NULL,NULL,NULL,1798211089000,NULL,0,NULL,NULL,NULL,NULL,'portable_json',NULL,0,0,1798211089000,'null',NULL,NULL,0,'kernelsvm','3347b7a5-374c-44f0-8bfe-04b0b67f9251',NULL,NULL,NULL,NULL,NULL);
INSERT INTO "workflow_status" VALUES('fd73f861d34b4b46b5f994a14eb02cbe','SUCCESS','train',NULL,NULL,NULL,NULL,NULL,NULL,'66e1c9bf54c341d99ec9169dcce6c28e',1798211089000,1798211090000,'1',NULL,NULL,NULL,1,'fits',NULL,NULL,NULL,1798211089000,NULL,0,NULL,NULL,NULL,NULL,'portable_json',NULL,0,0,1798211090000,'null',NULL,NULL,0,'kernelsvm','ab2afa4d-b939-4f9f-acfd-65602e0a983a',NULL,NULL,NULL,NULL,NULL);
INSERT INTO "workflow_status" VALUES('90610a3334c44f409d544704521c1d0f','SUCCESS','train',NULL,NULL,NULL,NULL,NULL,NULL,'66e1c9bf54c341d99ec9169dcce6c28e',1798211091000,1798211092000,'1',NULL,NULL,NULL,1,'fits',NULL,NULL,NULL,1798211091000,NULL,0,NULL,NULL,NULL,NULL,'portable_json',NULL,0,0,1798211092000,'null',NULL,NULL,0,'kernelsvm','fcf7bb2d-2b03-433b-93b0-db1b62b3802a',NULL,NULL,NULL,NULL,NULL);
INSERT INTO "workflow_status" VALUES('02b5b19c407b4ce9acce619e80fba76a','SUCCESS','train',NULL,NULL,NULL,NULL,NULL,NULL,'66e1c9bf54c341d99ec9169dcce6c28e',1798211092000,1798211093000,'1',NULL,NULL,NULL,1,'fits',NULL,NULL,NULL,1798211092000,NULL,0,NULL,NULL,NULL,NULL,'portable_json',NULL,0,0,1798211093000,'null',NULL,NULL,0,'kernelsvm','e34d22ee-5bec-462a-a52f-23394788b54f',NULL,NULL,NULL,NULL,NULL);
INSERT INTO "workflow_status" VALUES('a797ddba286243b6a7c21724e2641d52','CANCELLED','train',NULL,NULL,NULL,NULL,NULL,NULL,NULL,1798211116000,1798211117000,'1',NULL,NULL,NULL,0,'fits',NULL,NULL,NULL,NULL,NULL,0,NULL,NULL,NULL,NULL,'portable_json',NULL,0,0,1798211117000,'null',NULL,NULL,0,'kernelsvm','a6c6c856-5f88-41d3-8ae4-778f3b72b5f1',NULL,NULL,NULL,NULL,NULL);
INSERT INTO "workflow_status" VALUES('7dac781fd101471c8f82e24dcde7a187','ENQUEUED','train',NULL,NULL,NULL,NULL,NULL,NULL,NULL,1798211117000,1798211117000,'1',NULL,NULL,NULL,0,'fits',NULL,NULL,NULL,NULL,NULL,0,NULL,NULL,NULL,NULL,'portable_json',NULL,0,0,NULL,'null',NULL,NULL,0,'kernelsvm','7f102d79-7712-4180-9401-c36a98ddc9aa',NULL,NULL,NULL,NULL,NULL);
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
