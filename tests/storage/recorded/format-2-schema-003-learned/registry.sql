BEGIN TRANSACTION;
CREATE TABLE application_versions (
    version_id TEXT NOT NULL PRIMARY KEY,
    version_name TEXT NOT NULL UNIQUE,
    version_timestamp INTEGER NOT NULL DEFAULT (strftime('%s','now') * 1000),
    created_at INTEGER NOT NULL DEFAULT (strftime('%s','now') * 1000)
, "application_name" TEXT DEFAULT NULL);
INSERT INTO "application_versions" VALUES('038e6763-a4f3-42a6-9989-0469426476d8','1',1798604601000,1798604601000,'kernelsvm');
CREATE TABLE changes (
	topic TEXT NOT NULL, 
	serial BIGINT NOT NULL, 
	PRIMARY KEY (topic)
);
INSERT INTO "changes" VALUES('MODELS',21);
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
INSERT INTO "jobs" VALUES('bbfae0ffc47d4e469250ae1f9b171d58','three-classes','succeeded',1.0,'{"input": {"key": "inputs/bbfae0ffc47d4e469250ae1f9b171d58.joblib", "sha256": "decd24cc6cea479bb67fee22f91a5e35494802c5d2a7b6cb22f235e3f2b94d3b", "size_bytes": 808}, "activate": true, "timeout_seconds": 3600}',1,NULL,'2026-12-30T04:23:18.040Z','2026-12-30T04:23:22.886Z','2026-12-30T04:23:22.964Z',NULL,NULL);
INSERT INTO "jobs" VALUES('b2c2f952b30644d09f57610ff01b7626','composed','succeeded',1.0,'{"input": {"key": "inputs/b2c2f952b30644d09f57610ff01b7626.joblib", "sha256": "43c2fbb75a4510fc7fad596f905b9205d25695a311b39392a4d9cb54e3307af7", "size_bytes": 1041}, "activate": true, "timeout_seconds": 3600}',1,NULL,'2026-12-30T04:23:22.992Z','2026-12-30T04:23:23.014Z','2026-12-30T04:23:23.065Z',NULL,NULL);
INSERT INTO "jobs" VALUES('9587001b8971498c8d1811cb35f532f2','named','succeeded',1.0,'{"input": {"key": "inputs/9587001b8971498c8d1811cb35f532f2.joblib", "sha256": "38cc186c9c312cab2a6146e2fa670caccdeeb88a62a580fd701e6403c0267004", "size_bytes": 873}, "activate": true, "timeout_seconds": 3600}',1,NULL,'2026-12-30T04:23:23.079Z','2026-12-30T04:23:23.095Z','2026-12-30T04:23:23.146Z',NULL,NULL);
INSERT INTO "jobs" VALUES('27c70043ec87439abbd002f94d6d7e31','precomputed','succeeded',1.0,'{"input": {"key": "inputs/27c70043ec87439abbd002f94d6d7e31.joblib", "sha256": "0b69b7ab9702e3fe5fe3e09dcd992b76211dda8d68e257c2c6c811e2b37971aa", "size_bytes": 1166}, "activate": true, "timeout_seconds": 3600}',1,NULL,'2026-12-30T04:23:23.194Z','2026-12-30T04:23:23.219Z','2026-12-30T04:23:23.259Z',NULL,NULL);
INSERT INTO "jobs" VALUES('23a0808d3a0d4559a1a2c1af5a7dc10b','table','succeeded',1.0,'{"input": {"key": "inputs/23a0808d3a0d4559a1a2c1af5a7dc10b.joblib", "sha256": "3a65cda0a4eca51998a80a72e9b4be4e253bedf86234ba702d11afb776e55e68", "size_bytes": 1783}, "activate": true, "timeout_seconds": 3600}',1,NULL,'2026-12-30T04:23:23.297Z','2026-12-30T04:23:23.312Z','2026-12-30T04:23:23.386Z',NULL,NULL);
INSERT INTO "jobs" VALUES('2ba00a60f2794ae6a330a6ca2b65fb27','calibrated','succeeded',1.0,'{"input": {"key": "inputs/2ba00a60f2794ae6a330a6ca2b65fb27.joblib", "sha256": "c0b95f177be7224b0a8c7c1f711be8e50715d24aced10d454559c3f938e915cb", "size_bytes": 955}, "activate": true, "timeout_seconds": 3600}',1,NULL,'2026-12-30T04:23:23.404Z','2026-12-30T04:23:23.419Z','2026-12-30T04:23:23.558Z',NULL,NULL);
INSERT INTO "jobs" VALUES('4080cd946058444aae4f233bcc03a1f1','novelty','succeeded',1.0,'{"input": {"key": "inputs/4080cd946058444aae4f233bcc03a1f1.joblib", "sha256": "9a57076a37b71538536cb8bc7ee070d115c485fcffb2cdaf2052d69d09631e23", "size_bytes": 793}, "activate": true, "timeout_seconds": 3600}',1,NULL,'2026-12-30T04:23:23.574Z','2026-12-30T04:23:23.593Z','2026-12-30T04:23:23.661Z',NULL,NULL);
INSERT INTO "jobs" VALUES('70cb2c2ebcea47269d7ea1846097a7ab','nystrom','succeeded',1.0,'{"input": {"key": "inputs/70cb2c2ebcea47269d7ea1846097a7ab.joblib", "sha256": "29c25749882ecfb188f5bdbd75e370f7c3f902912d682edfd8116cd627869a4e", "size_bytes": 880}, "activate": true, "timeout_seconds": 3600}',1,NULL,'2026-12-30T04:23:23.677Z','2026-12-30T04:23:23.693Z','2026-12-30T04:23:23.738Z',NULL,NULL);
INSERT INTO "jobs" VALUES('d09eb92271914b61a9c579b600decc10','text','succeeded',1.0,'{"input": {"key": "inputs/d09eb92271914b61a9c579b600decc10.joblib", "sha256": "a0a431d3115bde772248a9eac50730a8b0ad5e712e999ba0decfe98c73e8e7fa", "size_bytes": 850}, "activate": true, "timeout_seconds": 3600}',1,NULL,'2026-12-30T04:23:23.752Z','2026-12-30T04:23:23.768Z','2026-12-30T04:23:23.813Z',NULL,NULL);
INSERT INTO "jobs" VALUES('05a65eb0aa14400d80aab451e0817de2','readings','succeeded',1.0,'{"input": {"key": "inputs/05a65eb0aa14400d80aab451e0817de2.joblib", "sha256": "e784a56ea8f487f8a97518531730c2c95db0bfbd7259e8d97cdd3294b8519cff", "size_bytes": 1168}, "activate": true, "timeout_seconds": 3600}',1,NULL,'2026-12-30T04:23:24.099Z','2026-12-30T04:23:24.113Z','2026-12-30T04:23:24.177Z',NULL,NULL);
INSERT INTO "jobs" VALUES('71c31751827841f6a3185a622ffa80c0','bounded','succeeded',1.0,'{"input": {"key": "inputs/71c31751827841f6a3185a622ffa80c0.joblib", "sha256": "337b4250e94463afe52bad8e8724683ddd88afca73d37fc72f737a28d1a309dc", "size_bytes": 2445}, "activate": true, "timeout_seconds": 3600}',1,NULL,'2026-12-30T04:23:24.196Z','2026-12-30T04:23:24.210Z','2026-12-30T04:23:24.300Z',NULL,NULL);
INSERT INTO "jobs" VALUES('5a432469f64540d0b4f8b5e16e2794d2','learned','succeeded',1.0,'{"input": {"key": "inputs/5a432469f64540d0b4f8b5e16e2794d2.joblib", "sha256": "b2984f4fe19212e900999867b84b37e369c4fa9746551fbcb6fd8c20657bea71", "size_bytes": 1778}, "activate": true, "timeout_seconds": 3600}',1,NULL,'2026-12-30T04:23:24.319Z','2026-12-30T04:23:24.332Z','2026-12-30T04:23:24.510Z',NULL,NULL);
INSERT INTO "jobs" VALUES('fed52abe4aec4bb4ab1dad93357c9c89','learned-text','succeeded',1.0,'{"input": {"key": "inputs/fed52abe4aec4bb4ab1dad93357c9c89.joblib", "sha256": "b54f989fba0548620737e2f7068434f3de35bf1897e156534885f79eb3188f8a", "size_bytes": 2337}, "activate": true, "timeout_seconds": 3600}',1,NULL,'2026-12-30T04:23:24.524Z','2026-12-30T04:23:24.539Z','2026-12-30T04:23:24.771Z',NULL,NULL);
INSERT INTO "jobs" VALUES('137a41d73e9a431d834f59ab2935dccb','sparse','succeeded',1.0,'{"input": {"key": "inputs/137a41d73e9a431d834f59ab2935dccb.joblib", "sha256": "b23daf341d954f2c2a3935703aeab951d825e1f9919bcddf63f3127fd4e1f4ed", "size_bytes": 1620}, "activate": true, "timeout_seconds": 3600}',1,NULL,'2026-12-30T04:23:24.791Z','2026-12-30T04:23:24.807Z','2026-12-30T04:23:24.865Z',NULL,NULL);
INSERT INTO "jobs" VALUES('045926c11c46442d96eda72ffbbeccf5','gate','succeeded',1.0,'{"input": {"key": "inputs/045926c11c46442d96eda72ffbbeccf5.joblib", "sha256": "f5ffa2af496834d0f4fa13c1869497e839f1eb4fa8a49f0b1ed234bf2008a4f2", "size_bytes": 861}, "activate": true, "timeout_seconds": 3600}',1,NULL,'2026-12-30T04:23:24.884Z','2026-12-30T04:23:24.898Z','2026-12-30T04:23:24.932Z','first','6e9055ba7873f7c176cfbc31532eed786efc09bb76435dc4983ad960e77463e9');
INSERT INTO "jobs" VALUES('c3ebcc3bf7434426bd49a754895d6f11','gate','succeeded',1.0,'{"input": {"key": "inputs/c3ebcc3bf7434426bd49a754895d6f11.joblib", "sha256": "a14b7324bb045785e7abe87db07e6a91800d25b0c3206c218de8e66da5a844af", "size_bytes": 867}, "activate": true, "timeout_seconds": 3600}',2,NULL,'2026-12-30T04:23:24.943Z','2026-12-30T04:23:24.955Z','2026-12-30T04:23:24.989Z','second','cce3469f98628bd6550f48b185da05dcc387c344ccba2c3f8385210891aef511');
INSERT INTO "jobs" VALUES('3b7da743b6724df6a42a4f2af08264da','gate','succeeded',1.0,'{"input": {"key": "inputs/3b7da743b6724df6a42a4f2af08264da.joblib", "sha256": "9801d52d74fdba94879ea780e257ccaa05c29fe913413e9e3379e523e99bfd58", "size_bytes": 879}, "activate": false, "timeout_seconds": 3600}',3,NULL,'2026-12-30T04:23:25.002Z','2026-12-30T04:23:25.014Z','2026-12-30T04:23:25.049Z','inactive','e4783acb5da6603a210b0ea60c870e2ffa2c1edc6f6ff1d7ac330a73472cff99');
INSERT INTO "jobs" VALUES('8c780054d6744a30a2efb6c86c4a1699','gate','failed',7.70596931281925079382e-01,'{"input": {"key": "inputs/8c780054d6744a30a2efb6c86c4a1699.joblib", "sha256": "8cecb516f13fc8a3b2a83b815eae1e32639870aa6740a282d30a8d87728250b3", "size_bytes": 96826}, "activate": true, "timeout_seconds": 1}',NULL,'{"kind": "invalid", "code": "timed_out", "message": "The fit was stopped after timeout_seconds (1). Allow it more time, lower C, scale the columns, or send fewer rows.", "errors": [["timeout_seconds", "The fit was stopped after timeout_seconds (1). Allow it more time, lower C, scale the columns, or send fewer rows."]]}','2026-12-30T04:23:25.104Z','2026-12-30T04:23:25.118Z','2026-12-30T04:23:26.137Z',NULL,NULL);
INSERT INTO "jobs" VALUES('857be2dfe0fd42d4adb4fdfdcfad74e6','again','succeeded',1.0,'{"input": {"key": "inputs/857be2dfe0fd42d4adb4fdfdcfad74e6.joblib", "sha256": "683269ac3a1e54f2ce0478b492469f43d409c13d7f378dd7276f3d1f1f5116e4", "size_bytes": 873}, "activate": true, "timeout_seconds": 3600}',1,NULL,'2026-12-30T04:23:26.149Z','2026-12-30T04:23:26.164Z','2026-12-30T04:23:26.202Z','deleted','53cbf0e16c4891a65a9c86f3f2d452758a60affdbbd20d3c69dd11f17db68c1b');
INSERT INTO "jobs" VALUES('1093c7fd0bcb45c1bbaff2597ca37e00','gate','cancelled',0.0,'{"input": {"key": "inputs/1093c7fd0bcb45c1bbaff2597ca37e00.joblib", "sha256": "d5f38c802d62ef9b184233c51974a01d36c5c17b3be2183a6e5a62e1d3417523", "size_bytes": 885}, "activate": true, "timeout_seconds": 3600}',NULL,'{"kind": "conflict", "code": "cancelled", "message": "The job was cancelled.", "errors": []}','2026-12-30T04:23:29.376Z',NULL,'2026-12-30T04:23:29.388Z','cancelled','048ddb955dfc20ac66bcebd8dd87e62f1edd369499a9d2a2af4f0be542d1f486');
INSERT INTO "jobs" VALUES('521e6978fc3b4c518d839a6af53ca900','again','queued',0.0,'{"input": {"key": "inputs/521e6978fc3b4c518d839a6af53ca900.joblib", "sha256": "4acb41fdb8a5886700541cefb794c63517227c4ba23bb82285f569c6661c8970", "size_bytes": 867}, "activate": true, "timeout_seconds": 3600}',NULL,NULL,'2026-12-30T04:23:29.403Z',NULL,NULL,'queued','1c73588bd9e6ab38ee15d4c3b9ef2c53c5b74c3ad9661aa773787a0bd5732dab');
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
INSERT INTO "loose_files" VALUES('inputs/bbfae0ffc47d4e469250ae1f9b171d58.joblib','bbfae0ffc47d4e469250ae1f9b171d58','2026-12-30T04:23:18.029Z');
INSERT INTO "loose_files" VALUES('inputs/b2c2f952b30644d09f57610ff01b7626.joblib','b2c2f952b30644d09f57610ff01b7626','2026-12-30T04:23:22.988Z');
INSERT INTO "loose_files" VALUES('inputs/9587001b8971498c8d1811cb35f532f2.joblib','9587001b8971498c8d1811cb35f532f2','2026-12-30T04:23:23.075Z');
INSERT INTO "loose_files" VALUES('inputs/27c70043ec87439abbd002f94d6d7e31.joblib','27c70043ec87439abbd002f94d6d7e31','2026-12-30T04:23:23.185Z');
INSERT INTO "loose_files" VALUES('inputs/23a0808d3a0d4559a1a2c1af5a7dc10b.joblib','23a0808d3a0d4559a1a2c1af5a7dc10b','2026-12-30T04:23:23.293Z');
INSERT INTO "loose_files" VALUES('inputs/2ba00a60f2794ae6a330a6ca2b65fb27.joblib','2ba00a60f2794ae6a330a6ca2b65fb27','2026-12-30T04:23:23.400Z');
INSERT INTO "loose_files" VALUES('inputs/4080cd946058444aae4f233bcc03a1f1.joblib','4080cd946058444aae4f233bcc03a1f1','2026-12-30T04:23:23.571Z');
INSERT INTO "loose_files" VALUES('inputs/70cb2c2ebcea47269d7ea1846097a7ab.joblib','70cb2c2ebcea47269d7ea1846097a7ab','2026-12-30T04:23:23.674Z');
INSERT INTO "loose_files" VALUES('inputs/d09eb92271914b61a9c579b600decc10.joblib','d09eb92271914b61a9c579b600decc10','2026-12-30T04:23:23.749Z');
INSERT INTO "loose_files" VALUES('inputs/05a65eb0aa14400d80aab451e0817de2.joblib','05a65eb0aa14400d80aab451e0817de2','2026-12-30T04:23:24.095Z');
INSERT INTO "loose_files" VALUES('inputs/71c31751827841f6a3185a622ffa80c0.joblib','71c31751827841f6a3185a622ffa80c0','2026-12-30T04:23:24.192Z');
INSERT INTO "loose_files" VALUES('inputs/5a432469f64540d0b4f8b5e16e2794d2.joblib','5a432469f64540d0b4f8b5e16e2794d2','2026-12-30T04:23:24.314Z');
INSERT INTO "loose_files" VALUES('inputs/fed52abe4aec4bb4ab1dad93357c9c89.joblib','fed52abe4aec4bb4ab1dad93357c9c89','2026-12-30T04:23:24.521Z');
INSERT INTO "loose_files" VALUES('inputs/137a41d73e9a431d834f59ab2935dccb.joblib','137a41d73e9a431d834f59ab2935dccb','2026-12-30T04:23:24.785Z');
INSERT INTO "loose_files" VALUES('inputs/045926c11c46442d96eda72ffbbeccf5.joblib','045926c11c46442d96eda72ffbbeccf5','2026-12-30T04:23:24.880Z');
INSERT INTO "loose_files" VALUES('inputs/c3ebcc3bf7434426bd49a754895d6f11.joblib','c3ebcc3bf7434426bd49a754895d6f11','2026-12-30T04:23:24.941Z');
INSERT INTO "loose_files" VALUES('inputs/3b7da743b6724df6a42a4f2af08264da.joblib','3b7da743b6724df6a42a4f2af08264da','2026-12-30T04:23:24.999Z');
INSERT INTO "loose_files" VALUES('inputs/8c780054d6744a30a2efb6c86c4a1699.joblib','8c780054d6744a30a2efb6c86c4a1699','2026-12-30T04:23:25.100Z');
INSERT INTO "loose_files" VALUES('artifacts/gate-bb7d9fe64df84af6b02e73f3a348b696.joblib','8c780054d6744a30a2efb6c86c4a1699','2026-12-30T04:23:25.119Z');
INSERT INTO "loose_files" VALUES('inputs/857be2dfe0fd42d4adb4fdfdcfad74e6.joblib','857be2dfe0fd42d4adb4fdfdcfad74e6','2026-12-30T04:23:26.147Z');
INSERT INTO "loose_files" VALUES('artifacts/again-9bd49ffc398e428783cd01868ce90ea8.joblib',NULL,'2026-12-30T04:23:26.214Z');
INSERT INTO "loose_files" VALUES('inputs/1093c7fd0bcb45c1bbaff2597ca37e00.joblib','1093c7fd0bcb45c1bbaff2597ca37e00','2026-12-30T04:23:29.370Z');
INSERT INTO "loose_files" VALUES('inputs/521e6978fc3b4c518d839a6af53ca900.joblib','521e6978fc3b4c518d839a6af53ca900','2026-12-30T04:23:29.401Z');
CREATE TABLE model_aliases (
	model TEXT NOT NULL, 
	alias TEXT NOT NULL, 
	version INTEGER NOT NULL, 
	updated_at TEXT NOT NULL, 
	PRIMARY KEY (model, alias), 
	FOREIGN KEY(model, version) REFERENCES model_versions (model, version)
);
INSERT INTO "model_aliases" VALUES('gate','production',1,'2026-12-30T04:23:25.067Z');
INSERT INTO "model_aliases" VALUES('gate','candidate',3,'2026-12-30T04:23:25.082Z');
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
INSERT INTO "model_versions" VALUES('three-classes',1,'bbfae0ffc47d4e469250ae1f9b171d58','artifacts/three-classes-8edb8e9ce46e4404b823fb8f1fc51b58.joblib','45e8c942277f536ccdfa074e2e9a92901121eab16338f8e4d74d858812e6f475',2804,'{"task": "classification", "kernel": {"type": "rbf", "gamma": 0.5000000000000001}, "loss": "hinge", "C": 10.0, "nu": null, "epsilon": null, "probability": false, "scale": "standard", "classes": ["NA", "c", "\u00e9"], "positive": null, "n_features": 2, "n_support_vectors": 6, "n_samples": 6, "metrics": {"train": {"accuracy": 1.0, "balanced_accuracy": 1.0, "macro_f1": 1.0, "precision": 1.0, "recall": 1.0, "positive": null, "baseline": {"accuracy": 0.3333333333333333, "balanced_accuracy": 0.3333333333333333, "macro_f1": 0.16666666666666666}, "classes": ["NA", "c", "\u00e9"], "f1": [1.0, 1.0, 1.0], "confusion_matrix": [[2, 0, 0], [0, 2, 0], [0, 0, 2]]}}, "solver": {"name": "block", "converged": true, "iterations": 28, "seconds": 0.023126899000089907, "kkt_gap": 0.0006820047091860015, "dual_objective": -10.476217854517882, "duality_gap": 0.018849873005598695, "margin": 0.6008498899908511, "peak_memory_bytes": 118386688}, "tuning": null, "bias": [-0.02500218686987804, 0.28957180206413236, 0.14669720696844807], "weights": null, "warnings": [], "columns": [{"name": null, "position": 0, "type": "number"}, {"name": null, "position": 1, "type": "number"}]}','2026-12-30T04:23:22.954Z',1);
INSERT INTO "model_versions" VALUES('composed',1,'b2c2f952b30644d09f57610ff01b7626','artifacts/composed-868a4fc4f854486a9030434a1ec2512f.joblib','fe17da14245f97bdce3acb6d10ddf84c2d4da17a54a56608d20609bc48e57f21',2948,'{"task": "classification", "kernel": {"type": "sum", "kernels": [{"type": "formula", "params": {"s": 2.0}, "formula": "1 / (1 + sqdist(x, y) / s**2)"}, {"type": "poly", "gamma": 1.926163723916533, "coef0": 0.0, "degree": 2, "columns": [0]}], "weights": [1.0, 0.5]}, "loss": "hinge", "C": 1.0, "nu": null, "epsilon": null, "probability": false, "scale": "minmax", "classes": [false, true], "positive": null, "n_features": 2, "n_support_vectors": 6, "n_samples": 6, "metrics": {"train": {"accuracy": 1.0, "balanced_accuracy": 1.0, "macro_f1": 1.0, "precision": 1.0, "recall": 1.0, "positive": true, "baseline": {"accuracy": 0.5, "balanced_accuracy": 0.5, "macro_f1": 0.3333333333333333}, "classes": [false, true], "f1": [1.0, 1.0], "confusion_matrix": [[3, 0], [0, 3]]}}, "solver": {"name": "block", "converged": true, "iterations": 3, "seconds": 0.014637149999998655, "kkt_gap": 0.0, "dual_objective": -5.291948295220079, "duality_gap": 0.0, "margin": 1.6806702456244884, "peak_memory_bytes": 118362112}, "tuning": null, "bias": 0.07378987051232477, "weights": null, "warnings": [], "columns": [{"name": null, "position": 0, "type": "number"}, {"name": null, "position": 1, "type": "number"}]}','2026-12-30T04:23:23.062Z',1);
INSERT INTO "model_versions" VALUES('named',1,'9587001b8971498c8d1811cb35f532f2','artifacts/named-4efd7c0bad91423892861fb4e44e919f.joblib','f46fd33d7751248626a9bff7a966cf1eb2817c3f212d2130ac97ef302e7c0080',2703,'{"task": "classification", "kernel": {"type": "linear"}, "loss": "hinge", "C": 1.0, "nu": null, "epsilon": null, "probability": false, "scale": "standard", "classes": [false, true], "positive": null, "n_features": 2, "n_support_vectors": 6, "n_samples": 6, "metrics": {"train": {"accuracy": 0.6666666666666666, "balanced_accuracy": 0.6666666666666666, "macro_f1": 0.6666666666666666, "precision": 0.6666666666666666, "recall": 0.6666666666666666, "positive": true, "baseline": {"accuracy": 0.5, "balanced_accuracy": 0.5, "macro_f1": 0.3333333333333333}, "classes": [false, true], "f1": [0.6666666666666666, 0.6666666666666666], "confusion_matrix": [[2, 1], [1, 2]]}}, "solver": {"name": "block", "converged": true, "iterations": 8, "seconds": 0.016550023000036163, "kkt_gap": 1.2212453270876722e-15, "dual_objective": -4.943317177765591, "duality_gap": 7.57658773947444e-16, "margin": 2.5929027918651664, "peak_memory_bytes": 118431744}, "tuning": null, "bias": -0.9166728423424098, "weights": [1.041663578828796, -0.16665431531518157], "warnings": [], "columns": [{"name": "z", "position": 0, "type": "number"}, {"name": "a", "position": 1, "type": "number"}]}','2026-12-30T04:23:23.142Z',1);
INSERT INTO "model_versions" VALUES('precomputed',1,'27c70043ec87439abbd002f94d6d7e31','artifacts/precomputed-8d6a6bacc6c44d879e131de7bf8045fd.joblib','dad29de3af1394537c1d8f5b59ed0b3aa1dba8471485452b363c3da87ae259c9',2594,'{"task": "classification", "kernel": {"type": "precomputed"}, "loss": "hinge", "C": 1.0, "nu": null, "epsilon": null, "probability": false, "scale": "none", "classes": [1, 2], "positive": null, "n_features": 6, "n_support_vectors": 6, "n_samples": 6, "metrics": {"train": {"accuracy": 0.6666666666666666, "balanced_accuracy": 0.6666666666666666, "macro_f1": 0.6666666666666666, "precision": 0.6666666666666666, "recall": 0.6666666666666666, "positive": 2, "baseline": {"accuracy": 0.5, "balanced_accuracy": 0.5, "macro_f1": 0.3333333333333333}, "classes": [1, 2], "f1": [0.6666666666666666, 0.6666666666666666], "confusion_matrix": [[2, 1], [1, 2]]}}, "solver": {"name": "block", "converged": true, "iterations": 4, "seconds": 0.010994309000125213, "kkt_gap": 0.0, "dual_objective": -5.1973529411764705, "duality_gap": 0.0, "margin": 1.960606959469313, "peak_memory_bytes": 119296000}, "tuning": null, "bias": -0.9647058823529413, "weights": null, "warnings": [], "support_indices": [0, 1, 2, 3, 4, 5], "columns": [{"name": null, "position": 0, "type": "number"}, {"name": null, "position": 1, "type": "number"}, {"name": null, "position": 2, "type": "number"}, {"name": null, "position": 3, "type": "number"}, {"name": null, "position": 4, "type": "number"}, {"name": null, "position": 5, "type": "number"}]}','2026-12-30T04:23:23.255Z',1);
INSERT INTO "model_versions" VALUES('table',1,'23a0808d3a0d4559a1a2c1af5a7dc10b','artifacts/table-47616ff2bf7e4b279ce2aa946b5fc2fb.joblib','69a738b01efd7b5e777cdab4e4fc8eb038c174c12051c86eb310f2f492943463',3627,'{"task": "regression", "kernel": {"type": "rbf", "gamma": 0.3445729756337682}, "loss": "hinge", "C": 1.0, "nu": null, "epsilon": 0.12383860464330175, "probability": false, "scale": "standard", "classes": null, "positive": null, "n_features": 7, "n_support_vectors": 5, "n_samples": 5, "metrics": {"train": {"r2": 0.7750090540674547, "mae": 0.3936178050507001, "rmse": 0.587406260336193, "baseline": {"r2": 0.0, "mae": 1.02, "rmse": 1.2383860464330174}}, "cv": {"folds": 2, "r2": -0.35678863907860503, "mae": 1.257251242399131, "rmse": 1.4424878012971025, "baseline": {"r2": 0.0, "mae": 1.02, "rmse": 1.2383860464330176}}}, "solver": {"name": "block", "converged": true, "iterations": 10, "seconds": 0.029014775000177906, "kkt_gap": 0.0004971182245944727, "dual_objective": -2.1055541514808698, "duality_gap": 0.00033761448208562156, "margin": null, "peak_memory_bytes": 119504896}, "tuning": null, "bias": 4.414135313766044, "weights": null, "warnings": [{"code": "unlabelled_rows", "message": "Rows left out for having no label: 1, the first at X row 3, column ''price''."}, {"code": "missing_values", "message": "Values are missing (1 in column ''rooms''), the first at X row 1. A missing number or date takes the training median; a missing category matches no named one; a missing text is empty."}], "columns": [{"name": "town", "position": 0, "type": "category", "categories": ["Bergen", "Oslo"]}, {"name": "rooms", "position": 1, "type": "number"}, {"name": "lift", "position": 2, "type": "boolean"}, {"name": "sold", "position": 3, "type": "date", "features": ["days"], "reading": {"date_order": null, "short_years": [1937, 2036], "utc_offset": "+00:00"}}, {"name": "at", "position": 4, "type": "time", "features": ["day_sin", "day_cos"], "reading": {"utc_offset": "+00:00"}}]}','2026-12-30T04:23:23.380Z',1);
INSERT INTO "model_versions" VALUES('calibrated',1,'2ba00a60f2794ae6a330a6ca2b65fb27','artifacts/calibrated-4c68594a53534a05b0628b87556ce6d4.joblib','50b70a2855e672bfa80867cf6f305ce84a3f4e17bd9f25d22a513f71bd4060ab',4004,'{"task": "classification", "kernel": {"type": "rbf", "gamma": 0.12500000000000003}, "loss": "hinge", "C": 4.0, "nu": null, "epsilon": null, "probability": true, "scale": "standard", "classes": [false, true], "positive": null, "n_features": 2, "n_support_vectors": 6, "n_samples": 6, "metrics": {"train": {"accuracy": 1.0, "balanced_accuracy": 1.0, "macro_f1": 1.0, "precision": 1.0, "recall": 1.0, "positive": true, "baseline": {"accuracy": 0.5, "balanced_accuracy": 0.5, "macro_f1": 0.3333333333333333}, "classes": [false, true], "f1": [1.0, 1.0], "confusion_matrix": [[3, 0], [0, 3]]}}, "solver": {"name": "block", "converged": true, "iterations": 8, "seconds": 0.024445248000120046, "kkt_gap": 2.220446049250313e-16, "dual_objective": -14.236870571577509, "duality_gap": 5.142733231679135e-16, "margin": 0.5592227334958908, "peak_memory_bytes": 120160256}, "tuning": {"metric": "accuracy", "folds": 2, "finished": true, "seconds": 0.06901214599974992, "best": {"kernel": {"type": "rbf", "gamma": 0.12500000000000003}, "C": 4.0, "score": 0.6666666666666666, "folds": 2, "state": "complete"}, "trials": [{"kernel": {"type": "rbf", "gamma": 0.5000000000000001}, "C": 1.0, "score": 0.3333333333333333, "folds": 2, "state": "complete"}, {"kernel": {"type": "rbf", "gamma": 0.5000000000000001}, "C": 4.0, "score": 0.5, "folds": 2, "state": "complete"}, {"kernel": {"type": "rbf", "gamma": 0.12500000000000003}, "C": 1.0, "score": 0.3333333333333333, "folds": 2, "state": "complete"}, {"kernel": {"type": "rbf", "gamma": 0.12500000000000003}, "C": 4.0, "score": 0.6666666666666666, "folds": 2, "state": "complete"}, {"kernel": {"type": "rbf", "gamma": 2.0000000000000004}, "C": 1.0, "score": 0.3333333333333333, "folds": 2, "state": "complete"}, {"kernel": {"type": "rbf", "gamma": 2.0000000000000004}, "C": 4.0, "score": 0.3333333333333333, "folds": 2, "state": "complete"}, {"kernel": {"type": "rbf", "gamma": 0.03125000000000001}, "C": 1.0, "score": 0.3333333333333333, "folds": 2, "state": "complete"}, {"kernel": {"type": "rbf", "gamma": 0.03125000000000001}, "C": 4.0, "score": 0.3333333333333333, "folds": 2, "state": "complete"}, {"kernel": {"type": "rbf", "gamma": 8.000000000000002}, "C": 1.0, "score": 0.3333333333333333, "folds": 2, "state": "complete"}, {"kernel": {"type": "rbf", "gamma": 8.000000000000002}, "C": 4.0, "score": 0.3333333333333333, "folds": 2, "state": "complete"}, {"kernel": {"type": "rbf", "gamma": 0.007812500000000002}, "C": 1.0, "score": 0.3333333333333333, "folds": 2, "state": "complete"}, {"kernel": {"type": "rbf", "gamma": 0.007812500000000002}, "C": 4.0, "score": 0.3333333333333333, "folds": 2, "state": "complete"}]}, "bias": 0.6466213694177073, "weights": null, "warnings": [{"code": "probabilities_uninformative", "message": "On held-out rows the scores did not tell the classes apart, so the probabilities say little more than how common each class is. Try more rows, another kernel, or tune."}], "columns": [{"name": null, "position": 0, "type": "number"}, {"name": null, "position": 1, "type": "number"}]}','2026-12-30T04:23:23.554Z',1);
INSERT INTO "model_versions" VALUES('novelty',1,'4080cd946058444aae4f233bcc03a1f1','artifacts/novelty-3c9f8427ff8941ed83d20df7e5b9b68e.joblib','3a849f00b9c97bc43430a9a2e58a9fe7f73a50d1605e9e16a275ce27e993135e',2397,'{"task": "novelty", "kernel": {"type": "rbf", "gamma": 0.5000000000000001}, "loss": "hinge", "C": null, "nu": 0.5, "epsilon": null, "probability": false, "scale": "standard", "classes": null, "positive": null, "n_features": 2, "n_support_vectors": 5, "n_samples": 6, "metrics": {"train": {"outlier_share": 0.5}}, "solver": {"name": "block", "converged": true, "iterations": 10, "seconds": 0.015706933999808825, "kkt_gap": 0.0004243520127422684, "dual_objective": 1.3242022094997516, "duality_gap": 0.0003131487386731175, "margin": null, "peak_memory_bytes": 118378496}, "tuning": null, "bias": -0.8828213110606076, "weights": null, "warnings": [], "columns": [{"name": null, "position": 0, "type": "number"}, {"name": null, "position": 1, "type": "number"}]}','2026-12-30T04:23:23.657Z',1);
INSERT INTO "model_versions" VALUES('nystrom',1,'70cb2c2ebcea47269d7ea1846097a7ab','artifacts/nystrom-831254657d0d4aef9b50ac8265234e4e.joblib','ecb9457f4a9c47861114e08b61afc4855b2ac6ab1c042058065f8291d72ca716',2660,'{"task": "classification", "kernel": {"type": "rbf", "gamma": 0.5000000000000001}, "loss": "hinge", "C": null, "nu": 0.5, "epsilon": null, "probability": false, "scale": "standard", "classes": [false, true], "positive": null, "n_features": 2, "n_support_vectors": 6, "n_samples": 6, "metrics": {"train": {"accuracy": 1.0, "balanced_accuracy": 1.0, "macro_f1": 1.0, "precision": 1.0, "recall": 1.0, "positive": true, "baseline": {"accuracy": 0.5, "balanced_accuracy": 0.5, "macro_f1": 0.3333333333333333}, "classes": [false, true], "f1": [1.0, 1.0], "confusion_matrix": [[3, 0], [0, 3]]}}, "solver": {"name": "nystrom", "converged": true, "iterations": 6, "seconds": 0.017508727999938856, "kkt_gap": null, "dual_objective": 3.837388159774357, "duality_gap": 0.0009814979531721313, "margin": 0.7219333777264668, "peak_memory_bytes": 121315328}, "tuning": null, "bias": 0.2407880130250989, "weights": null, "warnings": [], "columns": [{"name": null, "position": 0, "type": "number"}, {"name": null, "position": 1, "type": "number"}]}','2026-12-30T04:23:23.735Z',1);
INSERT INTO "model_versions" VALUES('text',1,'d09eb92271914b61a9c579b600decc10','artifacts/text-a0005da05d464eef9abea754a805c08b.joblib','7ca5bf83aa16ab5acbe6626593219180c3f9149c03c37d1c0291313a3dfb8427',2437,'{"task": "classification", "kernel": {"type": "spectrum", "normalize": true, "k": 3}, "loss": "hinge", "C": 1.0, "nu": null, "epsilon": null, "probability": false, "scale": "none", "classes": [0, 1], "positive": null, "n_features": 0, "n_support_vectors": 4, "n_samples": 4, "metrics": {"train": {"accuracy": 1.0, "balanced_accuracy": 1.0, "macro_f1": 1.0, "precision": 1.0, "recall": 1.0, "positive": 1, "baseline": {"accuracy": 0.5, "balanced_accuracy": 0.5, "macro_f1": 0.3333333333333333}, "classes": [0, 1], "f1": [1.0, 1.0], "confusion_matrix": [[2, 0], [0, 2]]}}, "solver": {"name": "block", "converged": true, "iterations": 8, "seconds": 0.010388905000127124, "kkt_gap": 0.0008927866820048758, "dual_objective": -1.4775920223387857, "duality_gap": 0.0007821131211118159, "margin": 1.1631634599406564, "peak_memory_bytes": 118697984}, "tuning": null, "bias": 0.26126217479895536, "weights": null, "warnings": [], "columns": [{"name": null, "position": 0, "type": "text"}]}','2026-12-30T04:23:23.809Z',1);
INSERT INTO "model_versions" VALUES('readings',1,'05a65eb0aa14400d80aab451e0817de2','artifacts/readings-ddf0f6adfa474093a15b53b95849104a.joblib','ab0d6873fa324fad029b39de65da9e7f4348723cf66663de413d715576688d66',3321,'{"task": "classification", "kernel": {"type": "rbf", "gamma": 0.12430080795525174}, "loss": "hinge", "C": 1.0, "nu": null, "epsilon": null, "probability": false, "scale": "standard", "classes": ["far", "near"], "positive": null, "n_features": 7, "n_support_vectors": 2, "n_samples": 2, "metrics": {"train": {"accuracy": 1.0, "balanced_accuracy": 1.0, "macro_f1": 1.0, "precision": 1.0, "recall": 1.0, "positive": "near", "baseline": {"accuracy": 0.5, "balanced_accuracy": 0.5, "macro_f1": 0.3333333333333333}, "classes": ["far", "near"], "f1": [1.0, 1.0], "confusion_matrix": [[1, 0], [0, 1]]}}, "solver": {"name": "block", "converged": true, "iterations": 1, "seconds": 0.020228842000051372, "kkt_gap": 0.0, "dual_objective": -1.0183156388887342, "duality_gap": 0.0, "margin": 1.4273453403880745, "peak_memory_bytes": 118874112}, "tuning": null, "bias": 0.0, "weights": null, "warnings": [{"code": "unit_removed", "message": "X column ''share'' has ''%'' beside its numbers, which were read without it."}], "columns": [{"name": "km", "position": 0, "type": "number", "reading": {"decimal": ",", "thousands": "."}}, {"name": "share", "position": 1, "type": "number", "reading": {"decimal": ",", "unit": "%"}}, {"name": "born", "position": 2, "type": "date", "features": ["days", "day_sin", "day_cos"], "reading": {"date_order": "dmy", "short_years": [1937, 2036], "utc_offset": "+11:00"}}, {"name": "v", "position": 3, "type": "vector", "size": 2}]}','2026-12-30T04:23:24.173Z',1);
INSERT INTO "model_versions" VALUES('bounded',1,'71c31751827841f6a3185a622ffa80c0','artifacts/bounded-f1b600563da646ebb7f61f3857396bc7.joblib','d4d5603787fc77b5121220b099a41dbea57366d7405e8c00f74a63c70b98c8e7',5359,'{"task": "classification", "kernel": {"type": "sum", "kernels": [{"type": "rbf", "gamma": 0.9569377990430624}, {"type": "spectrum", "normalize": true, "ignore_case": true, "pad": true, "k": 3, "columns": ["note"]}], "weights": [1.0, 1.0]}, "loss": "hinge", "C": 1.0, "nu": null, "epsilon": null, "probability": true, "scale": "standard", "classes": [0, 1], "positive": 0, "n_features": 5, "n_support_vectors": 20, "n_samples": 20, "metrics": {"train": {"accuracy": 1.0, "balanced_accuracy": 1.0, "macro_f1": 1.0, "precision": 1.0, "recall": 1.0, "positive": 0, "baseline": {"accuracy": 0.5, "balanced_accuracy": 0.5, "macro_f1": 0.3333333333333333}, "classes": [0, 1], "f1": [1.0, 1.0], "confusion_matrix": [[10, 0], [0, 10]]}}, "solver": {"name": "block", "converged": true, "iterations": 229, "seconds": 0.05441806699991503, "kkt_gap": 0.0009219624680111282, "dual_objective": -1.7543991539881858, "duality_gap": 0.002809342547255378, "margin": 1.0679698690585395, "peak_memory_bytes": 120545280}, "tuning": null, "bias": 0.006572214836146284, "weights": null, "warnings": [], "columns": [{"name": "size", "position": 0, "type": "number"}, {"name": "same", "position": 1, "type": "number"}, {"name": "note", "position": 2, "type": "text"}, {"name": "day", "position": 3, "type": "date", "features": ["days", "week_sin", "week_cos"], "reading": {"date_order": null, "short_years": [1937, 2036], "utc_offset": "+00:00"}}]}','2026-12-30T04:23:24.296Z',1);
INSERT INTO "model_versions" VALUES('learned',1,'5a432469f64540d0b4f8b5e16e2794d2','artifacts/learned-f2473e16a40647ff95faffcff02c44b5.joblib','b7da8f37ad918c4a52bb3160ec123b7493d36e5543a661c265b1bebe33980933',11883,'{"task": "regression", "kernel": {"type": "learned"}, "loss": "squared", "C": 5337.453571685313, "nu": null, "epsilon": null, "probability": false, "scale": "standard", "classes": null, "positive": null, "n_features": 7, "n_support_vectors": 5, "n_samples": 5, "metrics": {"train": {"r2": 0.9998699873059977, "mae": 0.012685498032320641, "rmse": 0.014120462723362337, "baseline": {"r2": 0.0, "mae": 1.02, "rmse": 1.2383860464330174}}}, "solver": {"name": "block", "converged": true, "iterations": 1, "seconds": 0.1483939909999208, "kkt_gap": 3.139762755344222e-14, "dual_objective": -133.43592749170915, "duality_gap": 1.5709455913895909e-24, "margin": null, "peak_memory_bytes": 123105280}, "tuning": null, "bias": 4.134126424141761, "weights": null, "warnings": [{"code": "unlabelled_rows", "message": "Rows left out for having no label: 1, the first at X row 3, column ''price''."}, {"code": "missing_values", "message": "Values are missing (1 in column ''rooms''), the first at X row 1. A missing number or date takes the training median; a missing category matches no named one; a missing text is empty."}], "importances": [{"column": "rooms", "share": 0.5875057042062384}, {"column": "lift", "share": 0.25007064446462185}, {"column": "town", "share": 0.1448393563861957}, {"column": "sold", "share": 0.016131473871260623}, {"column": "at", "share": 0.0014528210716834545}], "columns": [{"name": "town", "position": 0, "type": "category", "categories": ["Bergen", "Oslo"]}, {"name": "rooms", "position": 1, "type": "number"}, {"name": "lift", "position": 2, "type": "boolean"}, {"name": "sold", "position": 3, "type": "date", "features": ["days"], "reading": {"date_order": null, "short_years": [1937, 2036], "utc_offset": "+00:00"}}, {"name": "at", "position": 4, "type": "time", "features": ["day_sin", "day_cos"], "reading": {"utc_offset": "+00:00"}}]}','2026-12-30T04:23:24.507Z',1);
INSERT INTO "model_versions" VALUES('learned-text',1,'fed52abe4aec4bb4ab1dad93357c9c89','artifacts/learned-text-1793e85029704d60be699d0587c48c9b.joblib','d6caa64d1c9c4e482e3436f45afd7850cb996f48e95f5ac1d413237e307757dd',11177,'{"task": "classification", "kernel": {"type": "learned"}, "loss": "squared", "C": 0.3893626103820508, "nu": null, "epsilon": null, "probability": false, "scale": "standard", "classes": [0, 1, 2], "positive": null, "n_features": 5, "n_support_vectors": 20, "n_samples": 20, "metrics": {"train": {"accuracy": 0.4, "balanced_accuracy": 0.38095238095238093, "macro_f1": 0.3137254901960784, "precision": 0.26666666666666666, "recall": 0.38095238095238093, "positive": null, "baseline": {"accuracy": 0.35, "balanced_accuracy": 0.3333333333333333, "macro_f1": 0.1728395061728395}, "classes": [0, 1, 2], "f1": [0.47058823529411764, 0.47058823529411764, 0.0], "confusion_matrix": [[4, 3, 0], [3, 4, 0], [3, 3, 0]]}}, "solver": {"name": "block", "converged": true, "iterations": 1, "seconds": 0.20307274600008896, "kkt_gap": 7.771561172376096e-16, "dual_objective": -10.036132875997977, "duality_gap": 5.423169119566825e-31, "margin": null, "peak_memory_bytes": 123817984}, "tuning": null, "bias": [0.004921577769798763, -0.04906693986717861, -0.05398851763697737], "weights": null, "warnings": [{"code": "class_not_learned", "message": "The model gets every training row of class 2 wrong. Try a larger C, another kernel, or class_weight \"balanced\" if the class is rare."}], "importances": [{"column": "note", "share": 0.9991924817506588}, {"column": "size", "share": 0.0006391817464264578}, {"column": "day", "share": 0.00016833650291468355}, {"column": "same", "share": 0.0}], "columns": [{"name": "size", "position": 0, "type": "number"}, {"name": "same", "position": 1, "type": "number"}, {"name": "note", "position": 2, "type": "text"}, {"name": "day", "position": 3, "type": "date", "features": ["days", "week_sin", "week_cos"], "reading": {"date_order": null, "short_years": [1937, 2036], "utc_offset": "+00:00"}}]}','2026-12-30T04:23:24.766Z',1);
INSERT INTO "model_versions" VALUES('sparse',1,'137a41d73e9a431d834f59ab2935dccb','artifacts/sparse-c19b42fc471548b6a7500036d56c1006.joblib','e8344453a02cfd26b689117a5bb5933994e3219d03ac05e3e64b7ddec9d67e30',4846,'{"task": "classification", "kernel": {"type": "rbf", "gamma": 0.23474228279295248}, "loss": "hinge", "C": 1.0, "nu": null, "epsilon": null, "probability": false, "scale": "standard", "classes": [-1, 1], "positive": null, "n_features": 40, "n_support_vectors": 4, "n_samples": 4, "metrics": {"train": {"accuracy": 1.0, "balanced_accuracy": 1.0, "macro_f1": 1.0, "precision": 1.0, "recall": 1.0, "positive": 1, "baseline": {"accuracy": 0.5, "balanced_accuracy": 0.5, "macro_f1": 0.3333333333333333}, "classes": [-1, 1], "f1": [1.0, 1.0], "confusion_matrix": [[2, 0], [0, 2]]}}, "solver": {"name": "block", "converged": true, "iterations": 6, "seconds": 0.025083232000270073, "kkt_gap": 0.0005056077498361011, "dual_objective": -1.9079248380873943, "duality_gap": 0.00011134208502989716, "margin": 1.1004148784029215, "peak_memory_bytes": 119230464}, "tuning": null, "bias": 0.09122619525445304, "weights": null, "warnings": [], "columns": [{"name": null, "position": 0, "type": "number"}, {"name": null, "position": 1, "type": "number"}, {"name": null, "position": 2, "type": "number"}, {"name": null, "position": 3, "type": "number"}, {"name": null, "position": 4, "type": "number"}, {"name": null, "position": 5, "type": "number"}, {"name": null, "position": 6, "type": "number"}, {"name": null, "position": 7, "type": "number"}, {"name": null, "position": 8, "type": "number"}, {"name": null, "position": 9, "type": "number"}, {"name": null, "position": 10, "type": "number"}, {"name": null, "position": 11, "type": "number"}, {"name": null, "position": 12, "type": "number"}, {"name": null, "position": 13, "type": "number"}, {"name": null, "position": 14, "type": "number"}, {"name": null, "position": 15, "type": "number"}, {"name": null, "position": 16, "type": "number"}, {"name": null, "position": 17, "type": "number"}, {"name": null, "position": 18, "type": "number"}, {"name": null, "position": 19, "type": "number"}, {"name": null, "position": 20, "type": "number"}, {"name": null, "position": 21, "type": "number"}, {"name": null, "position": 22, "type": "number"}, {"name": null, "position": 23, "type": "number"}, {"name": null, "position": 24, "type": "number"}, {"name": null, "position": 25, "type": "number"}, {"name": null, "position": 26, "type": "number"}, {"name": null, "position": 27, "type": "number"}, {"name": null, "position": 28, "type": "number"}, {"name": null, "position": 29, "type": "number"}, {"name": null, "position": 30, "type": "number"}, {"name": null, "position": 31, "type": "number"}, {"name": null, "position": 32, "type": "number"}, {"name": null, "position": 33, "type": "number"}, {"name": null, "position": 34, "type": "number"}, {"name": null, "position": 35, "type": "number"}, {"name": null, "position": 36, "type": "number"}, {"name": null, "position": 37, "type": "number"}, {"name": null, "position": 38, "type": "number"}, {"name": null, "position": 39, "type": "number"}]}','2026-12-30T04:23:24.862Z',1);
INSERT INTO "model_versions" VALUES('gate',1,'045926c11c46442d96eda72ffbbeccf5','artifacts/gate-f5ab01ab39de4fb395ec78f7aebb0ad7.joblib','94e409182f5f4e35928fbb81f0d58ed3d0764b399383516064d8ad5e9f6a2cd7',2724,'{"task": "classification", "kernel": {"type": "rbf", "gamma": 0.5000000000000001}, "loss": "hinge", "C": 1000.0, "nu": null, "epsilon": null, "probability": false, "scale": "standard", "classes": ["first-False", "first-True"], "positive": null, "n_features": 2, "n_support_vectors": 6, "n_samples": 6, "metrics": {"train": {"accuracy": 1.0, "balanced_accuracy": 1.0, "macro_f1": 1.0, "precision": 1.0, "recall": 1.0, "positive": "first-True", "baseline": {"accuracy": 0.5, "balanced_accuracy": 0.5, "macro_f1": 0.3333333333333333}, "classes": ["first-False", "first-True"], "f1": [1.0, 1.0], "confusion_matrix": [[3, 0], [0, 3]]}}, "solver": {"name": "block", "converged": true, "iterations": 15, "seconds": 0.007850701000279514, "kkt_gap": 0.0006393663828394569, "dual_objective": -3.8374886277816422, "duality_gap": 0.6442155745900213, "margin": 0.7219213513266531, "peak_memory_bytes": 118534144}, "tuning": null, "bias": 0.24082362610869104, "weights": null, "warnings": [], "columns": [{"name": null, "position": 0, "type": "number"}, {"name": null, "position": 1, "type": "number"}]}','2026-12-30T04:23:24.928Z',1);
INSERT INTO "model_versions" VALUES('gate',2,'c3ebcc3bf7434426bd49a754895d6f11','artifacts/gate-558b4e6e1398472baa736b913a703abd.joblib','86939972b18d6cff1e2838bf5b5b5e5c61a6d90462b47d54df3639c2abcf02fe',2724,'{"task": "classification", "kernel": {"type": "rbf", "gamma": 0.5000000000000001}, "loss": "hinge", "C": 1000.0, "nu": null, "epsilon": null, "probability": false, "scale": "standard", "classes": ["second-False", "second-True"], "positive": null, "n_features": 2, "n_support_vectors": 6, "n_samples": 6, "metrics": {"train": {"accuracy": 1.0, "balanced_accuracy": 1.0, "macro_f1": 1.0, "precision": 1.0, "recall": 1.0, "positive": "second-True", "baseline": {"accuracy": 0.5, "balanced_accuracy": 0.5, "macro_f1": 0.3333333333333333}, "classes": ["second-False", "second-True"], "f1": [1.0, 1.0], "confusion_matrix": [[3, 0], [0, 3]]}}, "solver": {"name": "block", "converged": true, "iterations": 15, "seconds": 0.008270147000075667, "kkt_gap": 0.0006393663828394569, "dual_objective": -3.8374886277816422, "duality_gap": 0.6442155745900213, "margin": 0.7219213513266531, "peak_memory_bytes": 118534144}, "tuning": null, "bias": 0.24082362610869104, "weights": null, "warnings": [], "columns": [{"name": null, "position": 0, "type": "number"}, {"name": null, "position": 1, "type": "number"}]}','2026-12-30T04:23:24.986Z',1);
INSERT INTO "model_versions" VALUES('gate',3,'3b7da743b6724df6a42a4f2af08264da','artifacts/gate-428902b877dd43d181d0b87fbab8ef86.joblib','9801f9f954581dfd19930c615facf586a171933f7ce0680bbf1d568e3d612bcb',2724,'{"task": "classification", "kernel": {"type": "rbf", "gamma": 0.5000000000000001}, "loss": "hinge", "C": 1000.0, "nu": null, "epsilon": null, "probability": false, "scale": "standard", "classes": ["inactive-False", "inactive-True"], "positive": null, "n_features": 2, "n_support_vectors": 6, "n_samples": 6, "metrics": {"train": {"accuracy": 1.0, "balanced_accuracy": 1.0, "macro_f1": 1.0, "precision": 1.0, "recall": 1.0, "positive": "inactive-True", "baseline": {"accuracy": 0.5, "balanced_accuracy": 0.5, "macro_f1": 0.3333333333333333}, "classes": ["inactive-False", "inactive-True"], "f1": [1.0, 1.0], "confusion_matrix": [[3, 0], [0, 3]]}}, "solver": {"name": "block", "converged": true, "iterations": 15, "seconds": 0.008737923000353476, "kkt_gap": 0.0006393663828394569, "dual_objective": -3.8374886277816422, "duality_gap": 0.6442155745900213, "margin": 0.7219213513266531, "peak_memory_bytes": 118534144}, "tuning": null, "bias": 0.24082362610869104, "weights": null, "warnings": [], "columns": [{"name": null, "position": 0, "type": "number"}, {"name": null, "position": 1, "type": "number"}]}','2026-12-30T04:23:25.046Z',0);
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
INSERT INTO "operation_outputs" VALUES('bbfae0ffc47d4e469250ae1f9b171d58',1,'run','null',NULL,NULL,1798604602884,1798604602966,'portable_json','kernelsvm',1798604602000);
INSERT INTO "operation_outputs" VALUES('b2c2f952b30644d09f57610ff01b7626',1,'run','null',NULL,NULL,1798604603012,1798604603067,'portable_json','kernelsvm',1798604603000);
INSERT INTO "operation_outputs" VALUES('9587001b8971498c8d1811cb35f532f2',1,'run','null',NULL,NULL,1798604603094,1798604603147,'portable_json','kernelsvm',1798604603000);
INSERT INTO "operation_outputs" VALUES('27c70043ec87439abbd002f94d6d7e31',1,'run','null',NULL,NULL,1798604603217,1798604603260,'portable_json','kernelsvm',1798604603000);
INSERT INTO "operation_outputs" VALUES('23a0808d3a0d4559a1a2c1af5a7dc10b',1,'run','null',NULL,NULL,1798604603311,1798604603388,'portable_json','kernelsvm',1798604603000);
INSERT INTO "operation_outputs" VALUES('2ba00a60f2794ae6a330a6ca2b65fb27',1,'run','null',NULL,NULL,1798604603418,1798604603559,'portable_json','kernelsvm',1798604603000);
INSERT INTO "operation_outputs" VALUES('4080cd946058444aae4f233bcc03a1f1',1,'run','null',NULL,NULL,1798604603592,1798604603663,'portable_json','kernelsvm',1798604603000);
INSERT INTO "operation_outputs" VALUES('70cb2c2ebcea47269d7ea1846097a7ab',1,'run','null',NULL,NULL,1798604603692,1798604603739,'portable_json','kernelsvm',1798604603000);
INSERT INTO "operation_outputs" VALUES('d09eb92271914b61a9c579b600decc10',1,'run','null',NULL,NULL,1798604603765,1798604603814,'portable_json','kernelsvm',1798604603000);
INSERT INTO "operation_outputs" VALUES('05a65eb0aa14400d80aab451e0817de2',1,'run','null',NULL,NULL,1798604604112,1798604604178,'portable_json','kernelsvm',1798604604000);
INSERT INTO "operation_outputs" VALUES('71c31751827841f6a3185a622ffa80c0',1,'run','null',NULL,NULL,1798604604209,1798604604301,'portable_json','kernelsvm',1798604604000);
INSERT INTO "operation_outputs" VALUES('5a432469f64540d0b4f8b5e16e2794d2',1,'run','null',NULL,NULL,1798604604331,1798604604511,'portable_json','kernelsvm',1798604604000);
INSERT INTO "operation_outputs" VALUES('fed52abe4aec4bb4ab1dad93357c9c89',1,'run','null',NULL,NULL,1798604604538,1798604604772,'portable_json','kernelsvm',1798604604000);
INSERT INTO "operation_outputs" VALUES('137a41d73e9a431d834f59ab2935dccb',1,'run','null',NULL,NULL,1798604604806,1798604604868,'portable_json','kernelsvm',1798604604000);
INSERT INTO "operation_outputs" VALUES('045926c11c46442d96eda72ffbbeccf5',1,'run','null',NULL,NULL,1798604604896,1798604604933,'portable_json','kernelsvm',1798604604000);
INSERT INTO "operation_outputs" VALUES('c3ebcc3bf7434426bd49a754895d6f11',1,'run','null',NULL,NULL,1798604604954,1798604604990,'portable_json','kernelsvm',1798604604000);
INSERT INTO "operation_outputs" VALUES('3b7da743b6724df6a42a4f2af08264da',1,'run','null',NULL,NULL,1798604605012,1798604605051,'portable_json','kernelsvm',1798604605000);
INSERT INTO "operation_outputs" VALUES('8c780054d6744a30a2efb6c86c4a1699',1,'run','null',NULL,NULL,1798604605117,1798604606139,'portable_json','kernelsvm',1798604606000);
INSERT INTO "operation_outputs" VALUES('857be2dfe0fd42d4adb4fdfdcfad74e6',1,'run','null',NULL,NULL,1798604606162,1798604606203,'portable_json','kernelsvm',1798604606000);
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
INSERT INTO "queues" VALUES('82C26FB1E8C586425559B5B1AA445272','fits',NULL,2,NULL,NULL,1,0,1.0,1798604601000,1798604601860,'kernelsvm',NULL,NULL,NULL,NULL);
INSERT INTO "queues" VALUES('C38E990CC48EBCC95FA92B5087CB69A4','legs',NULL,1,NULL,NULL,1,0,1.0,1798604601000,1798604601875,'kernelsvm',NULL,NULL,NULL,NULL);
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
INSERT INTO "workflow_input" VALUES('bbfae0ffc47d4e469250ae1f9b171d58','{"namedArgs":{},"positionalArgs":["bbfae0ffc47d4e469250ae1f9b171d58"]}',1798604598000);
INSERT INTO "workflow_input" VALUES('b2c2f952b30644d09f57610ff01b7626','{"namedArgs":{},"positionalArgs":["b2c2f952b30644d09f57610ff01b7626"]}',1798604602000);
INSERT INTO "workflow_input" VALUES('9587001b8971498c8d1811cb35f532f2','{"namedArgs":{},"positionalArgs":["9587001b8971498c8d1811cb35f532f2"]}',1798604603000);
INSERT INTO "workflow_input" VALUES('27c70043ec87439abbd002f94d6d7e31','{"namedArgs":{},"positionalArgs":["27c70043ec87439abbd002f94d6d7e31"]}',1798604603000);
INSERT INTO "workflow_input" VALUES('23a0808d3a0d4559a1a2c1af5a7dc10b','{"namedArgs":{},"positionalArgs":["23a0808d3a0d4559a1a2c1af5a7dc10b"]}',1798604603000);
INSERT INTO "workflow_input" VALUES('2ba00a60f2794ae6a330a6ca2b65fb27','{"namedArgs":{},"positionalArgs":["2ba00a60f2794ae6a330a6ca2b65fb27"]}',1798604603000);
INSERT INTO "workflow_input" VALUES('4080cd946058444aae4f233bcc03a1f1','{"namedArgs":{},"positionalArgs":["4080cd946058444aae4f233bcc03a1f1"]}',1798604603000);
INSERT INTO "workflow_input" VALUES('70cb2c2ebcea47269d7ea1846097a7ab','{"namedArgs":{},"positionalArgs":["70cb2c2ebcea47269d7ea1846097a7ab"]}',1798604603000);
INSERT INTO "workflow_input" VALUES('d09eb92271914b61a9c579b600decc10','{"namedArgs":{},"positionalArgs":["d09eb92271914b61a9c579b600decc10"]}',1798604603000);
INSERT INTO "workflow_input" VALUES('05a65eb0aa14400d80aab451e0817de2','{"namedArgs":{},"positionalArgs":["05a65eb0aa14400d80aab451e0817de2"]}',1798604604000);
INSERT INTO "workflow_input" VALUES('71c31751827841f6a3185a622ffa80c0','{"namedArgs":{},"positionalArgs":["71c31751827841f6a3185a622ffa80c0"]}',1798604604000);
INSERT INTO "workflow_input" VALUES('5a432469f64540d0b4f8b5e16e2794d2','{"namedArgs":{},"positionalArgs":["5a432469f64540d0b4f8b5e16e2794d2"]}',1798604604000);
INSERT INTO "workflow_input" VALUES('fed52abe4aec4bb4ab1dad93357c9c89','{"namedArgs":{},"positionalArgs":["fed52abe4aec4bb4ab1dad93357c9c89"]}',1798604604000);
INSERT INTO "workflow_input" VALUES('137a41d73e9a431d834f59ab2935dccb','{"namedArgs":{},"positionalArgs":["137a41d73e9a431d834f59ab2935dccb"]}',1798604604000);
INSERT INTO "workflow_input" VALUES('045926c11c46442d96eda72ffbbeccf5','{"namedArgs":{},"positionalArgs":["045926c11c46442d96eda72ffbbeccf5"]}',1798604604000);
INSERT INTO "workflow_input" VALUES('c3ebcc3bf7434426bd49a754895d6f11','{"namedArgs":{},"positionalArgs":["c3ebcc3bf7434426bd49a754895d6f11"]}',1798604604000);
INSERT INTO "workflow_input" VALUES('3b7da743b6724df6a42a4f2af08264da','{"namedArgs":{},"positionalArgs":["3b7da743b6724df6a42a4f2af08264da"]}',1798604605000);
INSERT INTO "workflow_input" VALUES('8c780054d6744a30a2efb6c86c4a1699','{"namedArgs":{},"positionalArgs":["8c780054d6744a30a2efb6c86c4a1699"]}',1798604605000);
INSERT INTO "workflow_input" VALUES('857be2dfe0fd42d4adb4fdfdcfad74e6','{"namedArgs":{},"positionalArgs":["857be2dfe0fd42d4adb4fdfdcfad74e6"]}',1798604606000);
INSERT INTO "workflow_input" VALUES('1093c7fd0bcb45c1bbaff2597ca37e00','{"namedArgs":{},"positionalArgs":["1093c7fd0bcb45c1bbaff2597ca37e00"]}',1798604609000);
INSERT INTO "workflow_input" VALUES('521e6978fc3b4c518d839a6af53ca900','{"namedArgs":{},"positionalArgs":["521e6978fc3b4c518d839a6af53ca900"]}',1798604609000);
CREATE TABLE workflow_output (
    workflow_uuid TEXT NOT NULL PRIMARY KEY,
    output TEXT,
    error TEXT,
    retention_timestamp INTEGER NOT NULL DEFAULT (strftime('%s','now') * 1000)
);
INSERT INTO "workflow_output" VALUES('bbfae0ffc47d4e469250ae1f9b171d58','null',NULL,1798604602000);
INSERT INTO "workflow_output" VALUES('b2c2f952b30644d09f57610ff01b7626','null',NULL,1798604603000);
INSERT INTO "workflow_output" VALUES('9587001b8971498c8d1811cb35f532f2','null',NULL,1798604603000);
INSERT INTO "workflow_output" VALUES('27c70043ec87439abbd002f94d6d7e31','null',NULL,1798604603000);
INSERT INTO "workflow_output" VALUES('23a0808d3a0d4559a1a2c1af5a7dc10b','null',NULL,1798604603000);
INSERT INTO "workflow_output" VALUES('2ba00a60f2794ae6a330a6ca2b65fb27','null',NULL,1798604603000);
INSERT INTO "workflow_output" VALUES('4080cd946058444aae4f233bcc03a1f1','null',NULL,1798604603000);
INSERT INTO "workflow_output" VALUES('70cb2c2ebcea47269d7ea1846097a7ab','null',NULL,1798604603000);
INSERT INTO "workflow_output" VALUES('d09eb92271914b61a9c579b600decc10','null',NULL,1798604603000);
INSERT INTO "workflow_output" VALUES('05a65eb0aa14400d80aab451e0817de2','null',NULL,1798604604000);
INSERT INTO "workflow_output" VALUES('71c31751827841f6a3185a622ffa80c0','null',NULL,1798604604000);
INSERT INTO "workflow_output" VALUES('5a432469f64540d0b4f8b5e16e2794d2','null',NULL,1798604604000);
INSERT INTO "workflow_output" VALUES('fed52abe4aec4bb4ab1dad93357c9c89','null',NULL,1798604604000);
INSERT INTO "workflow_output" VALUES('137a41d73e9a431d834f59ab2935dccb','null',NULL,1798604604000);
INSERT INTO "workflow_output" VALUES('045926c11c46442d96eda72ffbbeccf5','null',NULL,1798604604000);
INSERT INTO "workflow_output" VALUES('c3ebcc3bf7434426bd49a754895d6f11','null',NULL,1798604604000);
INSERT INTO "workflow_output" VALUES('3b7da743b6724df6a42a4f2af08264da','null',NULL,1798604605000);
INSERT INTO "workflow_output" VALUES('8c780054d6744a30a2efb6c86c4a1699','null',NULL,1798604606000);
INSERT INTO "workflow_output" VALUES('857be2dfe0fd42d4adb4fdfdcfad74e6','null',NULL,1798604606000);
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
INSERT INTO "workflow_status" VALUES('bbfae0ffc47d4e469250ae1f9b171d58','SUCCESS','train',NULL,NULL,NULL,NULL,NULL,NULL,'0436c2efc5064383a47666fb0e28a72d',1798604598000,1798604602000,'1',NULL,NULL,NULL,1,'fits',NULL,NULL,NULL,1798604602000,NULL,0,NULL,NULL,NULL,NULL,'portable_json',NULL,0,0,1798604602000,'null',NULL,NULL,0,'kernelsvm','396d51f3-36b7-405c-b0ed-cfc25452e7e2',NULL,NULL,NULL,NULL,NULL);
INSERT INTO "workflow_status" VALUES('b2c2f952b30644d09f57610ff01b7626','SUCCESS','train',NULL,NULL,NULL,NULL,NULL,NULL,'0436c2efc5064383a47666fb0e28a72d',1798604602000,1798604603000,'1',NULL,NULL,NULL,1,'fits',NULL,NULL,NULL,1798604603000,NULL,0,NULL,NULL,NULL,NULL,'portable_json',NULL,0,0,1798604603000,'null',NULL,NULL,0,'kernelsvm','fd75d0b6-6846-4167-8df0-b65be2d9b885',NULL,NULL,NULL,NULL,NULL);
INSERT INTO "workflow_status" VALUES('9587001b8971498c8d1811cb35f532f2','SUCCESS','train',NULL,NULL,NULL,NULL,NULL,NULL,'0436c2efc5064383a47666fb0e28a72d',1798604603000,1798604603000,'1',NULL,NULL,NULL,1,'fits',NULL,NULL,NULL,1798604603000,NULL,0,NULL,NULL,NULL,NULL,'portable_json',NULL,0,0,1798604603000,'null',NULL,NULL,0,'kernelsvm','004e1371-5d6c-4b4e-8f6d-255fea824f9a',NULL,NULL,NULL,NULL,NULL);
INSERT INTO "workflow_status" VALUES('27c70043ec87439abbd002f94d6d7e31','SUCCESS','train',NULL,NULL,NULL,NULL,NULL,NULL,'0436c2efc5064383a47666fb0e28a72d',1798604603000,1798604603000,'1',NULL,NULL,NULL,1,'fits',NULL,NULL,NULL,1798604603000,NULL,0,NULL,NULL,NULL,NULL,'portable_json',NULL,0,0,1798604603000,'null',NULL,NULL,0,'kernelsvm','45fdba39-44fc-4a70-9084-eb331d851e95',NULL,NULL,NULL,NULL,NULL);
INSERT INTO "workflow_status" VALUES('23a0808d3a0d4559a1a2c1af5a7dc10b','SUCCESS','train',NULL,NULL,NULL,NULL,NULL,NULL,'0436c2efc5064383a47666fb0e28a72d',1798604603000,1798604603000,'1',NULL,NULL,NULL,1,'fits',NULL,NULL,NULL,1798604603000,NULL,0,NULL,NULL,NULL,NULL,'portable_json',NULL,0,0,1798604603000,'null',NULL,NULL,0,'kernelsvm','085cd68c-1871-406c-ad49-f2c40f4c296a',NULL,NULL,NULL,NULL,NULL);
INSERT INTO "workflow_status" VALUES('2ba00a60f2794ae6a330a6ca2b65fb27','SUCCESS','train',NULL,NULL,NULL,NULL,NULL,NULL,'0436c2efc5064383a47666fb0e28a72d',1798604603000,1798604603000,'1',NULL,NULL,NULL,1,'fits',NULL,NULL,NULL,1798604603000,NULL,0,NULL,NULL,NULL,NULL,'portable_json',NULL,0,0,1798604603000,'null',NULL,NULL,0,'kernelsvm','a68bd439-b9ee-4b66-ac75-52edf05d4b65',NULL,NULL,NULL,NULL,NULL);
INSERT INTO "workflow_status" VALUES('4080cd946058444aae4f233bcc03a1f1','SUCCESS','train',NULL,NULL,NULL,NULL,NULL,NULL,'0436c2efc5064383a47666fb0e28a72d',1798604603000,1798604603000,'1',NULL,NULL,NULL,1,'fits',NULL,NULL,NULL,1798604603000,NULL,0,NULL,NULL,NULL,NULL,'portable_json',NULL,0,0,1798604603000,'null',NULL,NULL,0,'kernelsvm','12b21021-c5ec-4056-a584-dcd6639e9abc',NULL,NULL,NULL,NULL,NULL);
INSERT INTO "workflow_status" VALUES('70cb2c2ebcea47269d7ea1846097a7ab','SUCCESS','train',NULL,NULL,NULL,NULL,NULL,NULL,'0436c2efc5064383a47666fb0e28a72d',1798604603000,1798604603000,'1',NULL,NULL,NULL,1,'fits',NULL,NULL,NULL,1798604603000,NULL,0,NULL,NULL,NULL,NULL,'portable_json',NULL,0,0,1798604603000,'null',NULL,NULL,0,'kernelsvm','0f35ad5e-3b1c-46e8-85fa-ff1854b18192',NULL,NULL,NULL,NULL,NULL);
INSERT INTO "workflow_status" VALUES('d09eb92271914b61a9c579b600decc10','SUCCESS','train',NULL,NULL,NULL,NULL,NULL,NULL,'0436c2efc5064383a47666fb0e28a72d',1798604603000,1798604603000,'1',NULL,NULL,NULL,1,'fits',NULL,NULL,NULL,1798604603000,NULL,0,NULL,NULL,NULL,NULL,'portable_json',NULL,0,0,1798604603000,'null',NULL,NULL,0,'kernelsvm','18d3a66e-c88d-4913-a2d8-7f375bd92272',NULL,NULL,NULL,NULL,NULL);
INSERT INTO "workflow_status" VALUES('05a65eb0aa14400d80aab451e0817de2','SUCCESS','train',NULL,NULL,NULL,NULL,NULL,NULL,'0436c2efc5064383a47666fb0e28a72d',1798604604000,1798604604000,'1',NULL,NULL,NULL,1,'fits',NULL,NULL,NULL,1798604604000,NULL,0,NULL,NULL,NULL,NULL,'portable_json',NULL,0,0,1798604604000,'null',NULL,NULL,0,'kernelsvm','efd05e30-8af7-4cd6-a96c-cc37472a48af',NULL,NULL,NULL,NULL,NULL);
INSERT INTO "workflow_status" VALUES('71c31751827841f6a3185a622ffa80c0','SUCCESS','train',NULL,NULL,NULL,NULL,NULL,NULL,'0436c2efc5064383a47666fb0e28a72d',1798604604000,1798604604000,'1',NULL,NULL,NULL,1,'fits',NULL,NULL,NULL,1798604604000,NULL,0,NULL,NULL,NULL,NULL,'portable_json',NULL,0,0,1798604604000,'null',NULL,NULL,0,'kernelsvm','096a89d7-f0e7-4878-a1d5-81cedb68a6c7',NULL,NULL,NULL,NULL,NULL);
INSERT INTO "workflow_status" VALUES('5a432469f64540d0b4f8b5e16e2794d2','SUCCESS','train',NULL,NULL,NULL,NULL,NULL,NULL,'0436c2efc5064383a47666fb0e28a72d',1798604604000,1798604604000,'1',NULL,NULL,NULL,1,'fits',NULL,NULL,NULL,1798604604000,NULL,0,NULL,NULL,NULL,NULL,'portable_json',NULL,0,0,1798604604000,'null',NULL,NULL,0,'kernelsvm','82a374f6-0d1b-4924-84af-13efd200433e',NULL,NULL,NULL,NULL,NULL);
INSERT INTO "workflow_status" VALUES('fed52abe4aec4bb4ab1dad93357c9c89','SUCCESS','train',NULL,NULL,NULL,NULL,NULL,NULL,'0436c2efc5064383a47666fb0e28a72d',1798604604000,1798604604000,'1',NULL,NULL,NULL,1,'fits',NULL,NULL,NULL,1798604604000,NULL,0,NULL,NULL,NULL,NULL,'portable_json',NULL,0,0,1798604604000,'null',NULL,NULL,0,'kernelsvm','b4c4e9b9-4e22-4405-aef4-cd25988258f0',NULL,NULL,NULL,NULL,NULL);
INSERT INTO "workflow_status" VALUES('137a41d73e9a431d834f59ab2935dccb','SUCCESS','train',NULL,NULL,NULL,NULL,NULL,NULL,'0436c2efc5064383a47666fb0e28a72d',1798604604000,1798604604000,'1',NULL,NULL,NULL,1,'fits',NULL,NULL,NULL,1798604604000,NULL,0,NULL,NULL,NULL,NULL,'portable_json',NULL,0,0,1798604604000,'null',NULL,NULL,0,'kernelsvm','eb4ff841-0d1c-4dd7-b657-9a3ac51d6d5b',NULL,NULL,NULL,NULL,NULL);
INSERT INTO "workflow_status" VALUES('045926c11c46442d96eda72ffbbeccf5','SUCCESS','train',NULL,NULL,NULL,NULL,NULL,NULL,'0436c2efc5064383a47666fb0e28a72d',1798604604000,1798604604000,'1',NULL,NULL,NULL,1,'fits',NULL,NULL,NULL,1798604604000,NULL,0,NULL,NULL,NULL,NULL,'portable_json',NULL,0,0,1798604604000,'null',NULL,NULL,0,'kernelsvm','7725afd2-94f8-4a1a-9815-b67a476e5ec7',NULL,NULL,NULL,NULL,NULL);
INSERT INTO "workflow_status" VALUES('c3ebcc3bf7434426bd49a754895d6f11','SUCCESS','train',NULL,NULL,NULL,NULL,NULL,NULL,'0436c2efc5064383a47666fb0e28a72d',1798604604000,1798604604000,'1',NULL,NULL,NULL,1,'fits',NULL,NULL,NULL,1798604604000,NULL,0,NULL,NULL,NULL,NULL,'portable_json',NULL,0,0,1798604604000,'null',NULL,NULL,0,'kernelsvm','a263d6c8-bc6d-4e11-a25d-c923bc8bf81f',NULL,NULL,NULL,NULL,NULL);
INSERT INTO "workflow_status" VALUES('3b7da743b6724df6a42a4f2af08264da','SUCCESS','train',NULL,NULL,NULL,NULL,NULL,NULL,'0436c2efc5064383a47666fb0e28a72d',1798604605000,1798604605000,'1',NULL,NULL,NULL,1,'fits',NULL,NULL,NULL,1798604605000,NULL,0,NULL,NULL,NULL,NULL,'portable_json',NULL,0,0,1798604605000,'null',NULL,NULL,0,'kernelsvm','95f950ad-d8e6-4ab9-b487-209edc65d2df',NULL,NULL,NULL,NULL,NULL);
INSERT INTO "workflow_status" VALUES('8c780054d6744a30a2efb6c86c4a1699','SUCCESS','train',NULL,NULL,NULL,NULL,NULL,NULL,'0436c2efc5064383a47666fb0e28a72d',1798604605000,1798604606000,'1',NULL,NULL,NULL,1,'fits',NULL,NULL,NULL,1798604605000,NULL,0,NULL,NULL,NULL,NULL,'portable_json',NULL,0,0,1798604606000,'null',NULL,NULL,0,'kernelsvm','71ac663f-a473-4550-9439-43ecb0c3f5d8',NULL,NULL,NULL,NULL,NULL);
INSERT INTO "workflow_status" VALUES('857be2dfe0fd42d4adb4fdfdcfad74e6','SUCCESS','train',NULL,NULL,NULL,NULL,NULL,NULL,'0436c2efc5064383a47666fb0e28a72d',1798604606000,1798604606000,'1',NULL,NULL,NULL,1,'fits',NULL,NULL,NULL,1798604606000,NULL,0,NULL,NULL,NULL,NULL,'portable_json',NULL,0,0,1798604606000,'null',NULL,NULL,0,'kernelsvm','fad7a98d-b8df-4ef5-8c1b-a45d5a9aa4cb',NULL,NULL,NULL,NULL,NULL);
INSERT INTO "workflow_status" VALUES('1093c7fd0bcb45c1bbaff2597ca37e00','CANCELLED','train',NULL,NULL,NULL,NULL,NULL,NULL,NULL,1798604609000,1798604609000,'1',NULL,NULL,NULL,0,'fits',NULL,NULL,NULL,NULL,NULL,0,NULL,NULL,NULL,NULL,'portable_json',NULL,0,0,1798604609000,'null',NULL,NULL,0,'kernelsvm','0a231b16-d7a5-4f58-a392-542b168d1c8f',NULL,NULL,NULL,NULL,NULL);
INSERT INTO "workflow_status" VALUES('521e6978fc3b4c518d839a6af53ca900','ENQUEUED','train',NULL,NULL,NULL,NULL,NULL,NULL,NULL,1798604609000,1798604609000,'1',NULL,NULL,NULL,0,'fits',NULL,NULL,NULL,NULL,NULL,0,NULL,NULL,NULL,NULL,'portable_json',NULL,0,0,NULL,'null',NULL,NULL,0,'kernelsvm','79414cab-90ec-46cb-ad4f-4c3bfb1357e2',NULL,NULL,NULL,NULL,NULL);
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
