BEGIN TRANSACTION;
CREATE TABLE application_versions (
    version_id TEXT NOT NULL PRIMARY KEY,
    version_name TEXT NOT NULL UNIQUE,
    version_timestamp INTEGER NOT NULL DEFAULT (strftime('%s','now') * 1000),
    created_at INTEGER NOT NULL DEFAULT (strftime('%s','now') * 1000)
, "application_name" TEXT DEFAULT NULL);
INSERT INTO "application_versions" VALUES('5a35362c-8be2-4bc6-bcd6-20dfd493c943','1',1798196349000,1798196349000,'kernelsvm');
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
	finished_at TEXT, 
	PRIMARY KEY (id)
);
INSERT INTO "jobs" VALUES('61ab21eb9ee54f439d809b165ab2781f','three-classes','succeeded',1.0,'{"input": {"key": "inputs/61ab21eb9ee54f439d809b165ab2781f.joblib", "sha256": "1a5a3dddfb4a29ff60f1de3d480732067aa25d4b9534032058289b71e80b86b3", "size_bytes": 761}, "activate": true, "timeout_seconds": 3600}',1,NULL,'2026-12-25T10:59:09.122Z','2026-12-25T10:59:10.999Z','2026-12-25T10:59:11.794Z');
INSERT INTO "jobs" VALUES('b977f79c1f2f4de586e71960b68d4205','composed','succeeded',1.0,'{"input": {"key": "inputs/b977f79c1f2f4de586e71960b68d4205.joblib", "sha256": "dfea1bc38d02b8cd8e545cc4f7a14a64e744bc87665f8311d044d8885c4fb775", "size_bytes": 994}, "activate": true, "timeout_seconds": 3600}',1,NULL,'2026-12-25T10:59:11.929Z','2026-12-25T10:59:12.062Z','2026-12-25T10:59:12.131Z');
INSERT INTO "jobs" VALUES('1958ba61c73842369a3705b14e23ff18','named','succeeded',1.0,'{"input": {"key": "inputs/1958ba61c73842369a3705b14e23ff18.joblib", "sha256": "69102a69153dc86d6e15ad4fe5f07b13e6ec191e06a73d02588e75619591384b", "size_bytes": 826}, "activate": true, "timeout_seconds": 3600}',1,NULL,'2026-12-25T10:59:12.184Z','2026-12-25T10:59:12.265Z','2026-12-25T10:59:12.357Z');
INSERT INTO "jobs" VALUES('9f5010d2e2da42e4a5af64ebbad77560','precomputed','succeeded',1.0,'{"input": {"key": "inputs/9f5010d2e2da42e4a5af64ebbad77560.joblib", "sha256": "4f36cec075b8ec8feb8afa201881be539cff117c187fd27c1c124467af238f15", "size_bytes": 1119}, "activate": true, "timeout_seconds": 3600}',1,NULL,'2026-12-25T10:59:12.415Z','2026-12-25T10:59:12.447Z','2026-12-25T10:59:12.507Z');
INSERT INTO "jobs" VALUES('154acb5330e447c09cc82e22be6591a5','table','succeeded',1.0,'{"input": {"key": "inputs/154acb5330e447c09cc82e22be6591a5.joblib", "sha256": "10db0c4b4450a58d4c6f98190fe7cb83df691bc81b5fa1bfd0382a4d9627a7b5", "size_bytes": 1575}, "activate": true, "timeout_seconds": 3600}',1,NULL,'2026-12-25T10:59:12.579Z','2026-12-25T10:59:12.609Z','2026-12-25T10:59:12.713Z');
INSERT INTO "jobs" VALUES('a44221ab2b47447887cd967d836800ef','calibrated','succeeded',1.0,'{"input": {"key": "inputs/a44221ab2b47447887cd967d836800ef.joblib", "sha256": "96daeabfec810c1ed56799e0f4ca3dde17421029014e772bcf6a4ef815bcf033", "size_bytes": 908}, "activate": true, "timeout_seconds": 3600}',1,NULL,'2026-12-25T10:59:12.771Z','2026-12-25T10:59:12.810Z','2026-12-25T10:59:12.979Z');
INSERT INTO "jobs" VALUES('6baf5dd3ff574296bb25b1eeb4237680','novelty','succeeded',1.0,'{"input": {"key": "inputs/6baf5dd3ff574296bb25b1eeb4237680.joblib", "sha256": "9a44cd0258168ed4669d03976c1a68e10df7986fd0a8ca27cbf190f73772727b", "size_bytes": 746}, "activate": true, "timeout_seconds": 3600}',1,NULL,'2026-12-25T10:59:13.045Z','2026-12-25T10:59:13.080Z','2026-12-25T10:59:13.149Z');
INSERT INTO "jobs" VALUES('6d8b23999d7948a4a080bcffcbf868c5','nystrom','succeeded',1.0,'{"input": {"key": "inputs/6d8b23999d7948a4a080bcffcbf868c5.joblib", "sha256": "3fc57255823b071b67815184c732ce01ef0d38acb400d14b6088de322894d016", "size_bytes": 833}, "activate": true, "timeout_seconds": 3600}',1,NULL,'2026-12-25T10:59:13.196Z','2026-12-25T10:59:13.246Z','2026-12-25T10:59:13.342Z');
INSERT INTO "jobs" VALUES('b18bd05801a0417688f1864ea431aa7c','text','succeeded',1.0,'{"input": {"key": "inputs/b18bd05801a0417688f1864ea431aa7c.joblib", "sha256": "44dfee05e0674f3da3ab391748580aafca87c65b063632f32b6e2a0e42c5bee4", "size_bytes": 786}, "activate": true, "timeout_seconds": 3600}',1,NULL,'2026-12-25T10:59:13.390Z','2026-12-25T10:59:13.443Z','2026-12-25T10:59:13.553Z');
INSERT INTO "jobs" VALUES('7c5ce5d9aaf4472a84abbb5346166bc2','sparse','succeeded',1.0,'{"input": {"key": "inputs/7c5ce5d9aaf4472a84abbb5346166bc2.joblib", "sha256": "98aaa6e3c328bd659c7bfe9f90fe09f6b5d3e021c135f3e0c1468986c473f5a3", "size_bytes": 1573}, "activate": true, "timeout_seconds": 3600}',1,NULL,'2026-12-25T10:59:14.119Z','2026-12-25T10:59:14.142Z','2026-12-25T10:59:14.239Z');
CREATE TABLE kernelsvm_migrations (
	version_num VARCHAR(32) NOT NULL, 
	CONSTRAINT kernelsvm_migrations_pkc PRIMARY KEY (version_num)
);
INSERT INTO "kernelsvm_migrations" VALUES('002');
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
INSERT INTO "model_versions" VALUES('three-classes',1,'61ab21eb9ee54f439d809b165ab2781f','artifacts/three-classes-f69d9231fc8a4258a9c4d9a5535d3c75.joblib','3be491134ead644526a4e1570e364fae716965e2eb686cdc94c42bb368c239de',2519,'{"task": "classification", "kernel": {"type": "rbf", "gamma": 0.5000000000000001}, "C": 10.0, "nu": null, "epsilon": null, "probability": false, "scale": "standard", "classes": ["NA", "c", "\u00e9"], "n_features": 2, "n_support_vectors": 6, "n_samples": 6, "metrics": {"train": {"accuracy": 1.0, "balanced_accuracy": 1.0, "macro_f1": 1.0, "classes": ["NA", "c", "\u00e9"], "f1": [1.0, 1.0, 1.0], "confusion_matrix": [[2, 0, 0], [0, 2, 0], [0, 0, 2]]}}, "solver": {"name": "block", "converged": true, "iterations": 28, "seconds": 0.01073199399979785, "kkt_gap": 0.0006820047091860015, "dual_objective": -10.476217854517882, "duality_gap": 0.018849873005598695, "margin": 0.6008498899908511, "peak_memory_bytes": 113750016}, "tuning": null, "bias": [-0.02500218686987804, 0.28957180206413236, 0.14669720696844807], "weights": null, "warnings": [], "columns": [{"name": null, "position": 0, "type": "number"}, {"name": null, "position": 1, "type": "number"}]}','2026-12-25T10:59:11.772Z',1);
INSERT INTO "model_versions" VALUES('composed',1,'b977f79c1f2f4de586e71960b68d4205','artifacts/composed-06e7c35ce9fc4fccb30326a4f18ebb7d.joblib','d243940e0dc44af26ec1af3cf13ef11562e66233596a7007ed0711520294e625',2652,'{"task": "classification", "kernel": {"type": "sum", "kernels": [{"type": "formula", "params": {"s": 2.0}, "formula": "1 / (1 + sqdist(x, y) / s**2)"}, {"type": "poly", "gamma": 1.926163723916533, "coef0": 0.0, "degree": 2, "columns": [0]}], "weights": [1.0, 0.5]}, "C": 1.0, "nu": null, "epsilon": null, "probability": false, "scale": "minmax", "classes": [false, true], "n_features": 2, "n_support_vectors": 6, "n_samples": 6, "metrics": {"train": {"accuracy": 1.0, "balanced_accuracy": 1.0, "macro_f1": 1.0, "classes": [false, true], "f1": [1.0, 1.0], "confusion_matrix": [[3, 0], [0, 3]]}}, "solver": {"name": "block", "converged": true, "iterations": 3, "seconds": 0.016473369999403076, "kkt_gap": 0.0, "dual_objective": -5.291948295220079, "duality_gap": 0.0, "margin": 1.6806702456244884, "peak_memory_bytes": 113729536}, "tuning": null, "bias": 0.07378987051232477, "weights": null, "warnings": [], "columns": [{"name": null, "position": 0, "type": "number"}, {"name": null, "position": 1, "type": "number"}]}','2026-12-25T10:59:12.124Z',1);
INSERT INTO "model_versions" VALUES('named',1,'1958ba61c73842369a3705b14e23ff18','artifacts/named-faf3eda53a564ede8e4fd15de4ebddf8.joblib','cf66c4f71106bcbb098c02562d35b020982af7813dd0c362a5ec9ec3fa7c99c0',2407,'{"task": "classification", "kernel": {"type": "linear"}, "C": 1.0, "nu": null, "epsilon": null, "probability": false, "scale": "standard", "classes": [false, true], "n_features": 2, "n_support_vectors": 6, "n_samples": 6, "metrics": {"train": {"accuracy": 0.6666666666666666, "balanced_accuracy": 0.6666666666666666, "macro_f1": 0.6666666666666666, "classes": [false, true], "f1": [0.6666666666666666, 0.6666666666666666], "confusion_matrix": [[2, 1], [1, 2]]}}, "solver": {"name": "block", "converged": true, "iterations": 8, "seconds": 0.020121440999901097, "kkt_gap": 1.2212453270876722e-15, "dual_objective": -4.943317177765591, "duality_gap": 7.57658773947444e-16, "margin": 2.5929027918651664, "peak_memory_bytes": 113590272}, "tuning": null, "bias": -0.9166728423424098, "weights": [1.041663578828796, -0.16665431531518157], "warnings": [], "columns": [{"name": "z", "position": 0, "type": "number"}, {"name": "a", "position": 1, "type": "number"}]}','2026-12-25T10:59:12.346Z',1);
INSERT INTO "model_versions" VALUES('precomputed',1,'9f5010d2e2da42e4a5af64ebbad77560','artifacts/precomputed-9a3b1aaab11545429d7d5bfd3d33e6d6.joblib','125d1a5c900881a1d1b33141263c13e94a47dfbf08b4fc3b5d06de0b8858e2d5',2389,'{"task": "classification", "kernel": {"type": "precomputed"}, "C": 1.0, "nu": null, "epsilon": null, "probability": false, "scale": "none", "classes": [1, 2], "n_features": 6, "n_support_vectors": 6, "n_samples": 6, "metrics": {"train": {"accuracy": 0.6666666666666666, "balanced_accuracy": 0.6666666666666666, "macro_f1": 0.6666666666666666, "classes": [1, 2], "f1": [0.6666666666666666, 0.6666666666666666], "confusion_matrix": [[2, 1], [1, 2]]}}, "solver": {"name": "block", "converged": true, "iterations": 4, "seconds": 0.009135289999903762, "kkt_gap": 0.0, "dual_objective": -5.1973529411764705, "duality_gap": 0.0, "margin": 1.960606959469313, "peak_memory_bytes": 114733056}, "tuning": null, "bias": -0.9647058823529413, "weights": null, "warnings": [], "support_indices": [0, 1, 2, 3, 4, 5], "columns": [{"name": null, "position": 0, "type": "number"}, {"name": null, "position": 1, "type": "number"}, {"name": null, "position": 2, "type": "number"}, {"name": null, "position": 3, "type": "number"}, {"name": null, "position": 4, "type": "number"}, {"name": null, "position": 5, "type": "number"}]}','2026-12-25T10:59:12.500Z',1);
INSERT INTO "model_versions" VALUES('table',1,'154acb5330e447c09cc82e22be6591a5','artifacts/table-dac99ff1bb0a4a41828b1415898fe654.joblib','08ce491c9acd082161d36c519d9ef5d5979a0349632f5753e83883fd443eb5a6',2827,'{"task": "regression", "kernel": {"type": "rbf", "gamma": 0.17073170731707327}, "C": 1.0, "nu": null, "epsilon": 0.12383860464330175, "probability": false, "scale": "standard", "classes": null, "n_features": 7, "n_support_vectors": 5, "n_samples": 5, "metrics": {"train": {"r2": 0.8486402653917362, "mae": 0.36812841932436335, "rmse": 0.4817938241563847}, "cv": {"folds": 2, "r2": -0.3846794573466792, "mae": 1.3579146454847413, "rmse": 1.4572386269197188}}, "solver": {"name": "block", "converged": true, "iterations": 9, "seconds": 0.03263848200003849, "kkt_gap": 0.0006588163834879424, "dual_objective": -2.057447780248607, "duality_gap": 0.0002682786197740394, "margin": null, "peak_memory_bytes": 113504256}, "tuning": null, "bias": 4.128187637758764, "weights": null, "warnings": [{"code": "unlabelled_rows", "message": "Rows left out for having no label: 1, the first at X row 3, column ''price''."}, {"code": "missing_values", "message": "Values are missing (1 in column ''rooms''), the first at X row 1. A missing number or date takes the training median; a missing category matches no named one; a missing text is empty."}], "columns": [{"name": "town", "position": 0, "type": "category", "categories": ["Bergen", "Oslo"]}, {"name": "rooms", "position": 1, "type": "number"}, {"name": "lift", "position": 2, "type": "boolean"}, {"name": "sold", "position": 3, "type": "date", "features": ["days"]}, {"name": "at", "position": 4, "type": "time", "features": ["day_sin", "day_cos"]}]}','2026-12-25T10:59:12.698Z',1);
INSERT INTO "model_versions" VALUES('calibrated',1,'a44221ab2b47447887cd967d836800ef','artifacts/calibrated-fc92ad2dd59a44879cc8cf4f57aa3e58.joblib','8157a7470a91c8cb1e282dc7d0b43bdd21785e0cea4e1818bdfc91a7ad411def',3720,'{"task": "classification", "kernel": {"type": "rbf", "gamma": 0.12500000000000003}, "C": 4.0, "nu": null, "epsilon": null, "probability": true, "scale": "standard", "classes": [false, true], "n_features": 2, "n_support_vectors": 6, "n_samples": 6, "metrics": {"train": {"accuracy": 1.0, "balanced_accuracy": 1.0, "macro_f1": 1.0, "classes": [false, true], "f1": [1.0, 1.0], "confusion_matrix": [[3, 0], [0, 3]]}}, "solver": {"name": "block", "converged": true, "iterations": 8, "seconds": 0.02165171900014684, "kkt_gap": 2.220446049250313e-16, "dual_objective": -14.236870571577509, "duality_gap": 5.142733231679137e-16, "margin": 0.5592227334958908, "peak_memory_bytes": 114978816}, "tuning": {"metric": "accuracy", "folds": 2, "finished": true, "seconds": 0.07515974400030245, "best": {"kernel": {"type": "rbf", "gamma": 0.12500000000000003}, "C": 4.0, "score": 0.6666666666666666, "folds": 2, "state": "complete"}, "trials": [{"kernel": {"type": "rbf", "gamma": 0.5000000000000001}, "C": 1.0, "score": 0.3333333333333333, "folds": 2, "state": "complete"}, {"kernel": {"type": "rbf", "gamma": 0.5000000000000001}, "C": 4.0, "score": 0.5, "folds": 2, "state": "complete"}, {"kernel": {"type": "rbf", "gamma": 0.12500000000000003}, "C": 1.0, "score": 0.3333333333333333, "folds": 2, "state": "complete"}, {"kernel": {"type": "rbf", "gamma": 0.12500000000000003}, "C": 4.0, "score": 0.6666666666666666, "folds": 2, "state": "complete"}, {"kernel": {"type": "rbf", "gamma": 2.0000000000000004}, "C": 1.0, "score": 0.3333333333333333, "folds": 2, "state": "complete"}, {"kernel": {"type": "rbf", "gamma": 2.0000000000000004}, "C": 4.0, "score": 0.3333333333333333, "folds": 2, "state": "complete"}, {"kernel": {"type": "rbf", "gamma": 0.03125000000000001}, "C": 1.0, "score": 0.3333333333333333, "folds": 2, "state": "complete"}, {"kernel": {"type": "rbf", "gamma": 0.03125000000000001}, "C": 4.0, "score": 0.3333333333333333, "folds": 2, "state": "complete"}, {"kernel": {"type": "rbf", "gamma": 8.000000000000002}, "C": 1.0, "score": 0.3333333333333333, "folds": 2, "state": "complete"}, {"kernel": {"type": "rbf", "gamma": 8.000000000000002}, "C": 4.0, "score": 0.3333333333333333, "folds": 2, "state": "complete"}, {"kernel": {"type": "rbf", "gamma": 0.007812500000000002}, "C": 1.0, "score": 0.3333333333333333, "folds": 2, "state": "complete"}, {"kernel": {"type": "rbf", "gamma": 0.007812500000000002}, "C": 4.0, "score": 0.3333333333333333, "folds": 2, "state": "complete"}]}, "bias": 0.6466213694177073, "weights": null, "warnings": [{"code": "probabilities_uninformative", "message": "On held-out rows the scores did not tell the classes apart, so the probabilities say little more than how common each class is. Try more rows, another kernel, or tune."}], "columns": [{"name": null, "position": 0, "type": "number"}, {"name": null, "position": 1, "type": "number"}]}','2026-12-25T10:59:12.967Z',1);
INSERT INTO "model_versions" VALUES('novelty',1,'6baf5dd3ff574296bb25b1eeb4237680','artifacts/novelty-981a4d5ca744452aa4b5439dea42f048.joblib','5e7c729a435003b80850303797fc3b4486c03ef7c2d9a42eaa7c414efa16c16e',2189,'{"task": "novelty", "kernel": {"type": "rbf", "gamma": 0.5000000000000001}, "C": null, "nu": 0.5, "epsilon": null, "probability": false, "scale": "standard", "classes": null, "n_features": 2, "n_support_vectors": 5, "n_samples": 6, "metrics": {"train": {"outlier_share": 0.5}}, "solver": {"name": "block", "converged": true, "iterations": 10, "seconds": 0.010760637000203133, "kkt_gap": 0.0004243520127422684, "dual_objective": 1.3242022094997516, "duality_gap": 0.0003131487386731175, "margin": null, "peak_memory_bytes": 113565696}, "tuning": null, "bias": -0.8828213110606076, "weights": null, "warnings": [], "columns": [{"name": null, "position": 0, "type": "number"}, {"name": null, "position": 1, "type": "number"}]}','2026-12-25T10:59:13.142Z',1);
INSERT INTO "model_versions" VALUES('nystrom',1,'6d8b23999d7948a4a080bcffcbf868c5','artifacts/nystrom-661cb6b55f964fc584759c3487aa2aae.joblib','2e7a8f7d4ae850a654a61b9cdd16ee51d23fe02f6537250499846ed2dc4fb007',2372,'{"task": "classification", "kernel": {"type": "rbf", "gamma": 0.5000000000000001}, "C": null, "nu": 0.5, "epsilon": null, "probability": false, "scale": "standard", "classes": [false, true], "n_features": 2, "n_support_vectors": 6, "n_samples": 6, "metrics": {"train": {"accuracy": 1.0, "balanced_accuracy": 1.0, "macro_f1": 1.0, "classes": [false, true], "f1": [1.0, 1.0], "confusion_matrix": [[3, 0], [0, 3]]}}, "solver": {"name": "nystrom", "converged": true, "iterations": 6, "seconds": 0.03254076799930772, "kkt_gap": null, "dual_objective": 3.837388159774359, "duality_gap": 0.0009814979531721298, "margin": 0.7219333777264666, "peak_memory_bytes": 116588544}, "tuning": null, "bias": 0.24078801302509886, "weights": null, "warnings": [], "columns": [{"name": null, "position": 0, "type": "number"}, {"name": null, "position": 1, "type": "number"}]}','2026-12-25T10:59:13.329Z',1);
INSERT INTO "model_versions" VALUES('text',1,'b18bd05801a0417688f1864ea431aa7c','artifacts/text-81f93952912e4aaa8cea16111beb1e6f.joblib','2d6c03642497a43b5a45e4ef510a18813acd71620c2407b69247cbbc5733acf1',2215,'{"task": "classification", "kernel": {"type": "spectrum", "normalize": true, "k": 3}, "C": 1.0, "nu": null, "epsilon": null, "probability": false, "scale": "none", "classes": [0, 1], "n_features": 0, "n_support_vectors": 4, "n_samples": 4, "metrics": {"train": {"accuracy": 1.0, "balanced_accuracy": 1.0, "macro_f1": 1.0, "classes": [0, 1], "f1": [1.0, 1.0], "confusion_matrix": [[2, 0], [0, 2]]}}, "solver": {"name": "block", "converged": true, "iterations": 8, "seconds": 0.027453297999272763, "kkt_gap": 0.0008927866820048758, "dual_objective": -1.4775920223387857, "duality_gap": 0.0007821131211118159, "margin": 1.1631634599406564, "peak_memory_bytes": 114098176}, "tuning": null, "bias": 0.26126217479895536, "weights": null, "warnings": [], "columns": [{"name": null, "position": 0, "type": "text"}]}','2026-12-25T10:59:13.542Z',1);
INSERT INTO "model_versions" VALUES('sparse',1,'7c5ce5d9aaf4472a84abbb5346166bc2','artifacts/sparse-8b3b42c7cf224d13a2cbd0b288114f8d.joblib','221926561e9c408570e8d40f5944ea1ee071dbf4ccf8711a9e6a6f1294163bc5',3147,'{"task": "classification", "kernel": {"type": "rbf", "gamma": 0.25318959549006037}, "C": 1.0, "nu": null, "epsilon": null, "probability": false, "scale": "none", "classes": [-1, 1], "n_features": 40, "n_support_vectors": 4, "n_samples": 4, "metrics": {"train": {"accuracy": 1.0, "balanced_accuracy": 1.0, "macro_f1": 1.0, "classes": [-1, 1], "f1": [1.0, 1.0], "confusion_matrix": [[2, 0], [0, 2]]}}, "solver": {"name": "block", "converged": true, "iterations": 2, "seconds": 0.02515625199976057, "kkt_gap": 1.1102230246251565e-16, "dual_objective": -2.0205592097525122, "duality_gap": 3.504078355260599e-17, "margin": 1.2179725203453045, "peak_memory_bytes": 114475008}, "tuning": null, "bias": -0.11134934482363118, "weights": null, "warnings": [], "columns": [{"name": null, "position": 0, "type": "number"}, {"name": null, "position": 1, "type": "number"}, {"name": null, "position": 2, "type": "number"}, {"name": null, "position": 3, "type": "number"}, {"name": null, "position": 4, "type": "number"}, {"name": null, "position": 5, "type": "number"}, {"name": null, "position": 6, "type": "number"}, {"name": null, "position": 7, "type": "number"}, {"name": null, "position": 8, "type": "number"}, {"name": null, "position": 9, "type": "number"}, {"name": null, "position": 10, "type": "number"}, {"name": null, "position": 11, "type": "number"}, {"name": null, "position": 12, "type": "number"}, {"name": null, "position": 13, "type": "number"}, {"name": null, "position": 14, "type": "number"}, {"name": null, "position": 15, "type": "number"}, {"name": null, "position": 16, "type": "number"}, {"name": null, "position": 17, "type": "number"}, {"name": null, "position": 18, "type": "number"}, {"name": null, "position": 19, "type": "number"}, {"name": null, "position": 20, "type": "number"}, {"name": null, "position": 21, "type": "number"}, {"name": null, "position": 22, "type": "number"}, {"name": null, "position": 23, "type": "number"}, {"name": null, "position": 24, "type": "number"}, {"name": null, "position": 25, "type": "number"}, {"name": null, "position": 26, "type": "number"}, {"name": null, "position": 27, "type": "number"}, {"name": null, "position": 28, "type": "number"}, {"name": null, "position": 29, "type": "number"}, {"name": null, "position": 30, "type": "number"}, {"name": null, "position": 31, "type": "number"}, {"name": null, "position": 32, "type": "number"}, {"name": null, "position": 33, "type": "number"}, {"name": null, "position": 34, "type": "number"}, {"name": null, "position": 35, "type": "number"}, {"name": null, "position": 36, "type": "number"}, {"name": null, "position": 37, "type": "number"}, {"name": null, "position": 38, "type": "number"}, {"name": null, "position": 39, "type": "number"}]}','2026-12-25T10:59:14.231Z',1);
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
INSERT INTO "operation_outputs" VALUES('61ab21eb9ee54f439d809b165ab2781f',1,'run','null',NULL,NULL,1798196350988,1798196351799,'portable_json','kernelsvm',1798196351000);
INSERT INTO "operation_outputs" VALUES('b977f79c1f2f4de586e71960b68d4205',1,'run','null',NULL,NULL,1798196352056,1798196352134,'portable_json','kernelsvm',1798196352000);
INSERT INTO "operation_outputs" VALUES('1958ba61c73842369a3705b14e23ff18',1,'run','null',NULL,NULL,1798196352262,1798196352360,'portable_json','kernelsvm',1798196352000);
INSERT INTO "operation_outputs" VALUES('9f5010d2e2da42e4a5af64ebbad77560',1,'run','null',NULL,NULL,1798196352442,1798196352513,'portable_json','kernelsvm',1798196352000);
INSERT INTO "operation_outputs" VALUES('154acb5330e447c09cc82e22be6591a5',1,'run','null',NULL,NULL,1798196352605,1798196352715,'portable_json','kernelsvm',1798196352000);
INSERT INTO "operation_outputs" VALUES('a44221ab2b47447887cd967d836800ef',1,'run','null',NULL,NULL,1798196352808,1798196352984,'portable_json','kernelsvm',1798196352000);
INSERT INTO "operation_outputs" VALUES('6baf5dd3ff574296bb25b1eeb4237680',1,'run','null',NULL,NULL,1798196353079,1798196353152,'portable_json','kernelsvm',1798196353000);
INSERT INTO "operation_outputs" VALUES('6d8b23999d7948a4a080bcffcbf868c5',1,'run','null',NULL,NULL,1798196353240,1798196353348,'portable_json','kernelsvm',1798196353000);
INSERT INTO "operation_outputs" VALUES('b18bd05801a0417688f1864ea431aa7c',1,'run','null',NULL,NULL,1798196353441,1798196353556,'portable_json','kernelsvm',1798196353000);
INSERT INTO "operation_outputs" VALUES('7c5ce5d9aaf4472a84abbb5346166bc2',1,'run','null',NULL,NULL,1798196354140,1798196354243,'portable_json','kernelsvm',1798196354000);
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
INSERT INTO "queues" VALUES('907977BE5A8462A55E7F93B262A14CCA','fits',NULL,2,NULL,NULL,1,0,1.0,1798196349000,1798196349935,'kernelsvm',NULL,NULL,NULL,NULL);
CREATE TABLE streams (
    workflow_uuid TEXT NOT NULL,
    key TEXT NOT NULL,
    value TEXT NOT NULL,
    "offset" INTEGER NOT NULL, function_id INTEGER NOT NULL DEFAULT 0, "serialization" TEXT DEFAULT NULL,
    PRIMARY KEY (workflow_uuid, key, "offset"),
    FOREIGN KEY (workflow_uuid) REFERENCES workflow_status(workflow_uuid) 
        ON UPDATE CASCADE ON DELETE CASCADE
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
INSERT INTO "workflow_input" VALUES('61ab21eb9ee54f439d809b165ab2781f','{"namedArgs":{},"positionalArgs":["61ab21eb9ee54f439d809b165ab2781f"]}',1798196349000);
INSERT INTO "workflow_input" VALUES('b977f79c1f2f4de586e71960b68d4205','{"namedArgs":{},"positionalArgs":["b977f79c1f2f4de586e71960b68d4205"]}',1798196351000);
INSERT INTO "workflow_input" VALUES('1958ba61c73842369a3705b14e23ff18','{"namedArgs":{},"positionalArgs":["1958ba61c73842369a3705b14e23ff18"]}',1798196352000);
INSERT INTO "workflow_input" VALUES('9f5010d2e2da42e4a5af64ebbad77560','{"namedArgs":{},"positionalArgs":["9f5010d2e2da42e4a5af64ebbad77560"]}',1798196352000);
INSERT INTO "workflow_input" VALUES('154acb5330e447c09cc82e22be6591a5','{"namedArgs":{},"positionalArgs":["154acb5330e447c09cc82e22be6591a5"]}',1798196352000);
INSERT INTO "workflow_input" VALUES('a44221ab2b47447887cd967d836800ef','{"namedArgs":{},"positionalArgs":["a44221ab2b47447887cd967d836800ef"]}',1798196352000);
INSERT INTO "workflow_input" VALUES('6baf5dd3ff574296bb25b1eeb4237680','{"namedArgs":{},"positionalArgs":["6baf5dd3ff574296bb25b1eeb4237680"]}',1798196353000);
INSERT INTO "workflow_input" VALUES('6d8b23999d7948a4a080bcffcbf868c5','{"namedArgs":{},"positionalArgs":["6d8b23999d7948a4a080bcffcbf868c5"]}',1798196353000);
INSERT INTO "workflow_input" VALUES('b18bd05801a0417688f1864ea431aa7c','{"namedArgs":{},"positionalArgs":["b18bd05801a0417688f1864ea431aa7c"]}',1798196353000);
INSERT INTO "workflow_input" VALUES('7c5ce5d9aaf4472a84abbb5346166bc2','{"namedArgs":{},"positionalArgs":["7c5ce5d9aaf4472a84abbb5346166bc2"]}',1798196354000);
CREATE TABLE workflow_output (
    workflow_uuid TEXT NOT NULL PRIMARY KEY,
    output TEXT,
    error TEXT,
    retention_timestamp INTEGER NOT NULL DEFAULT (strftime('%s','now') * 1000)
);
INSERT INTO "workflow_output" VALUES('61ab21eb9ee54f439d809b165ab2781f','null',NULL,1798196351000);
INSERT INTO "workflow_output" VALUES('b977f79c1f2f4de586e71960b68d4205','null',NULL,1798196352000);
INSERT INTO "workflow_output" VALUES('1958ba61c73842369a3705b14e23ff18','null',NULL,1798196352000);
INSERT INTO "workflow_output" VALUES('9f5010d2e2da42e4a5af64ebbad77560','null',NULL,1798196352000);
INSERT INTO "workflow_output" VALUES('154acb5330e447c09cc82e22be6591a5','null',NULL,1798196352000);
INSERT INTO "workflow_output" VALUES('a44221ab2b47447887cd967d836800ef','null',NULL,1798196353000);
INSERT INTO "workflow_output" VALUES('6baf5dd3ff574296bb25b1eeb4237680','null',NULL,1798196353000);
INSERT INTO "workflow_output" VALUES('6d8b23999d7948a4a080bcffcbf868c5','null',NULL,1798196353000);
INSERT INTO "workflow_output" VALUES('b18bd05801a0417688f1864ea431aa7c','null',NULL,1798196353000);
INSERT INTO "workflow_output" VALUES('7c5ce5d9aaf4472a84abbb5346166bc2','null',NULL,1798196354000);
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
INSERT INTO "workflow_status" VALUES('61ab21eb9ee54f439d809b165ab2781f','SUCCESS','train',NULL,NULL,NULL,NULL,NULL,NULL,'local',1798196349000,1798196351000,'1',NULL,NULL,NULL,1,'fits',NULL,NULL,NULL,1798196350000,NULL,0,NULL,NULL,NULL,NULL,'portable_json',NULL,0,0,1798196351000,'null',NULL,NULL,0,'kernelsvm','bbb8f190-b41f-44c4-8984-c187bb5bebbd',NULL,NULL,NULL,NULL,NULL);
INSERT INTO "workflow_status" VALUES('b977f79c1f2f4de586e71960b68d4205','SUCCESS','train',NULL,NULL,NULL,NULL,NULL,NULL,'local',1798196351000,1798196352000,'1',NULL,NULL,NULL,1,'fits',NULL,NULL,NULL,1798196352000,NULL,0,NULL,NULL,NULL,NULL,'portable_json',NULL,0,0,1798196352000,'null',NULL,NULL,0,'kernelsvm','a72b2159-da9d-475c-b87a-44a77f6c0f6f',NULL,NULL,NULL,NULL,NULL);
INSERT INTO "workflow_status" VALUES('1958ba61c73842369a3705b14e23ff18','SUCCESS','train',NULL,NULL,NULL,NULL,NULL,NULL,'local',1798196352000,1798196352000,'1',NULL,NULL,NULL,1,'fits',NULL,NULL,NULL,1798196352000,NULL,0,NULL,NULL,NULL,NULL,'portable_json',NULL,0,0,1798196352000,'null',NULL,NULL,0,'kernelsvm','c4da3c19-fa02-4df7-a849-ab867a27ce82',NULL,NULL,NULL,NULL,NULL);
INSERT INTO "workflow_status" VALUES('9f5010d2e2da42e4a5af64ebbad77560','SUCCESS','train',NULL,NULL,NULL,NULL,NULL,NULL,'local',1798196352000,1798196352000,'1',NULL,NULL,NULL,1,'fits',NULL,NULL,NULL,1798196352000,NULL,0,NULL,NULL,NULL,NULL,'portable_json',NULL,0,0,1798196352000,'null',NULL,NULL,0,'kernelsvm','9ba81c54-2dc5-4fe7-aa4b-036c8b140f79',NULL,NULL,NULL,NULL,NULL);
INSERT INTO "workflow_status" VALUES('154acb5330e447c09cc82e22be6591a5','SUCCESS','train',NULL,NULL,NULL,NULL,NULL,NULL,'local',1798196352000,1798196352000,'1',NULL,NULL,NULL,1,'fits',NULL,NULL,NULL,1798196352000,NULL,0,NULL,NULL,NULL,NULL,'portable_json',NULL,0,0,1798196352000,'null',NULL,NULL,0,'kernelsvm','9412fa55-30de-4e09-879d-f95ff36d628f',NULL,NULL,NULL,NULL,NULL);
INSERT INTO "workflow_status" VALUES('a44221ab2b47447887cd967d836800ef','SUCCESS','train',NULL,NULL,NULL,NULL,NULL,NULL,'local',1798196352000,1798196353000,'1',NULL,NULL,NULL,1,'fits',NULL,NULL,NULL,1798196352000,NULL,0,NULL,NULL,NULL,NULL,'portable_json',NULL,0,0,1798196353000,'null',NULL,NULL,0,'kernelsvm','04fda61b-dba4-4ed1-9e25-5ac87ff4a128',NULL,NULL,NULL,NULL,NULL);
INSERT INTO "workflow_status" VALUES('6baf5dd3ff574296bb25b1eeb4237680','SUCCESS','train',NULL,NULL,NULL,NULL,NULL,NULL,'local',1798196353000,1798196353000,'1',NULL,NULL,NULL,1,'fits',NULL,NULL,NULL,1798196353000,NULL,0,NULL,NULL,NULL,NULL,'portable_json',NULL,0,0,1798196353000,'null',NULL,NULL,0,'kernelsvm','4bfcfac4-5340-4b44-b475-5bbc3ce37bb6',NULL,NULL,NULL,NULL,NULL);
INSERT INTO "workflow_status" VALUES('6d8b23999d7948a4a080bcffcbf868c5','SUCCESS','train',NULL,NULL,NULL,NULL,NULL,NULL,'local',1798196353000,1798196353000,'1',NULL,NULL,NULL,1,'fits',NULL,NULL,NULL,1798196353000,NULL,0,NULL,NULL,NULL,NULL,'portable_json',NULL,0,0,1798196353000,'null',NULL,NULL,0,'kernelsvm','ff646dd9-d545-493f-9ea3-55962aad813a',NULL,NULL,NULL,NULL,NULL);
INSERT INTO "workflow_status" VALUES('b18bd05801a0417688f1864ea431aa7c','SUCCESS','train',NULL,NULL,NULL,NULL,NULL,NULL,'local',1798196353000,1798196353000,'1',NULL,NULL,NULL,1,'fits',NULL,NULL,NULL,1798196353000,NULL,0,NULL,NULL,NULL,NULL,'portable_json',NULL,0,0,1798196353000,'null',NULL,NULL,0,'kernelsvm','ddaecd5e-41ae-4839-84c1-ed26c3ae6fd7',NULL,NULL,NULL,NULL,NULL);
INSERT INTO "workflow_status" VALUES('7c5ce5d9aaf4472a84abbb5346166bc2','SUCCESS','train',NULL,NULL,NULL,NULL,NULL,NULL,'local',1798196354000,1798196354000,'1',NULL,NULL,NULL,1,'fits',NULL,NULL,NULL,1798196354000,NULL,0,NULL,NULL,NULL,NULL,'portable_json',NULL,0,0,1798196354000,'null',NULL,NULL,0,'kernelsvm','5105dc59-8c02-4bb6-a075-3f25342250bb',NULL,NULL,NULL,NULL,NULL);
CREATE INDEX ix_jobs_state ON jobs (state);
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
