BEGIN TRANSACTION;
CREATE TABLE application_versions (
    version_id TEXT NOT NULL PRIMARY KEY,
    version_name TEXT NOT NULL UNIQUE,
    version_timestamp INTEGER NOT NULL DEFAULT (strftime('%s','now') * 1000),
    created_at INTEGER NOT NULL DEFAULT (strftime('%s','now') * 1000)
, "application_name" TEXT DEFAULT NULL);
INSERT INTO "application_versions" VALUES('ca85a652-ebc3-49a3-bf85-10359573c272','1',1798193152000,1798193152000,'kernelsvm');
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
INSERT INTO "jobs" VALUES('3f532455819b4e9e9bc93adf7bfffe7b','three-classes','succeeded',1.0,'{"input": {"key": "inputs/3f532455819b4e9e9bc93adf7bfffe7b.joblib", "sha256": "bd5f797a0aaf19da71716f33631c61bb668be25d3983c93c2d6ab7fe7bbfa968", "size_bytes": 664}, "activate": true, "timeout_seconds": 3600}',1,NULL,'2026-12-25T10:05:51.508Z','2026-12-25T10:05:53.340Z','2026-12-25T10:05:53.378Z');
INSERT INTO "jobs" VALUES('f9a9f600b25c41c8999149f1509d8e73','composed','succeeded',1.0,'{"input": {"key": "inputs/f9a9f600b25c41c8999149f1509d8e73.joblib", "sha256": "52ac1250e304e21ce9425ed3ae0cc710759005018271fef78608599d773d2f67", "size_bytes": 912}, "activate": true, "timeout_seconds": 3600}',1,NULL,'2026-12-25T10:05:53.403Z','2026-12-25T10:05:53.470Z','2026-12-25T10:05:53.509Z');
INSERT INTO "jobs" VALUES('be0bb4123605490cb2054b42f1cd13b4','named','succeeded',1.0,'{"input": {"key": "inputs/be0bb4123605490cb2054b42f1cd13b4.joblib", "sha256": "7f229c0175b37d22e889f3334138f001ac420d94ee80c38ab00d8059903bc7df", "size_bytes": 744}, "activate": true, "timeout_seconds": 3600}',1,NULL,'2026-12-25T10:05:53.528Z','2026-12-25T10:05:53.541Z','2026-12-25T10:05:53.569Z');
INSERT INTO "jobs" VALUES('4d472cae236349e78845d54cb94e50e7','precomputed','succeeded',1.0,'{"input": {"key": "inputs/4d472cae236349e78845d54cb94e50e7.joblib", "sha256": "c0aa31e2638ee085adf94d32686e9a213ffe7d50a90ab008f7658114c76c9c3b", "size_bytes": 1037}, "activate": true, "timeout_seconds": 3600}',1,NULL,'2026-12-25T10:05:53.598Z','2026-12-25T10:05:53.621Z','2026-12-25T10:05:53.648Z');
CREATE TABLE kernelsvm_migrations (
	version_num VARCHAR(32) NOT NULL, 
	CONSTRAINT kernelsvm_migrations_pkc PRIMARY KEY (version_num)
);
INSERT INTO "kernelsvm_migrations" VALUES('001');
CREATE TABLE model_versions (
	model TEXT NOT NULL, 
	version INTEGER NOT NULL, 
	job_id TEXT, 
	artifact_key TEXT NOT NULL, 
	sha256 TEXT NOT NULL, 
	size_bytes BIGINT NOT NULL, 
	card JSON NOT NULL, 
	created_at TEXT NOT NULL, 
	PRIMARY KEY (model, version), 
	FOREIGN KEY(model) REFERENCES models (name), 
	UNIQUE (job_id)
);
INSERT INTO "model_versions" VALUES('three-classes',1,'3f532455819b4e9e9bc93adf7bfffe7b','artifacts/three-classes-dfca59d5d3dd49fbbd180b68ea38d723.joblib','60862af83b9f1183a3b3db25701ca963429832117e634655603331c6d5fc6761',2206,'{"task": "classification", "kernel": {"type": "rbf", "gamma": 0.5000000000000001}, "C": 10.0, "scale": "standard", "classes": ["NA", "c", "\u00e9"], "n_features": 2, "n_support_vectors": 6, "n_samples": 6, "metrics": {"train": {"accuracy": 1.0, "balanced_accuracy": 1.0}}, "solver": {"name": "block", "converged": true, "iterations": 28, "seconds": 0.01054448200011393, "kkt_gap": 0.0006820047091860015, "dual_objective": -10.476217854517882, "duality_gap": 0.018849873005598695, "margin": 0.6008498899908511, "peak_memory_bytes": 98119680}, "bias": [-0.02500218686987804, 0.28957180206413236, 0.14669720696844807], "weights": null, "warnings": [], "columns": [{"name": null, "position": 0, "type": "number"}, {"name": null, "position": 1, "type": "number"}]}','2026-12-25T10:05:53.375Z');
INSERT INTO "model_versions" VALUES('composed',1,'f9a9f600b25c41c8999149f1509d8e73','artifacts/composed-85c7ca4b08814c5da4bcac513717f47d.joblib','9313e579a1dfa093f6876700a1f763807447adc32c4124ed3b4ec41f251d3999',2334,'{"task": "classification", "kernel": {"type": "sum", "kernels": [{"type": "formula", "params": {"s": 2.0}, "formula": "1 / (1 + sqdist(x, y) / s**2)"}, {"type": "poly", "gamma": 1.926163723916533, "coef0": 0.0, "degree": 2, "columns": [0]}], "weights": [1.0, 0.5]}, "C": 1.0, "scale": "minmax", "classes": [false, true], "n_features": 2, "n_support_vectors": 6, "n_samples": 6, "metrics": {"train": {"accuracy": 1.0, "balanced_accuracy": 1.0}}, "solver": {"name": "block", "converged": true, "iterations": 3, "seconds": 0.015855652000027476, "kkt_gap": 0.0, "dual_objective": -5.291948295220079, "duality_gap": 0.0, "margin": 1.6806702456244884, "peak_memory_bytes": 99307520}, "bias": 0.07378987051232477, "weights": null, "warnings": [], "columns": [{"name": null, "position": 0, "type": "number"}, {"name": null, "position": 1, "type": "number"}]}','2026-12-25T10:05:53.507Z');
INSERT INTO "model_versions" VALUES('named',1,'be0bb4123605490cb2054b42f1cd13b4','artifacts/named-91922c7529a642bf84810be1e0360e63.joblib','e4c6cd08d6a5aafce9025f83caa46cb3935dfc025a2e266fe87e6cbf02bb7e98',2089,'{"task": "classification", "kernel": {"type": "linear"}, "C": 1.0, "scale": "standard", "classes": [false, true], "n_features": 2, "n_support_vectors": 6, "n_samples": 6, "metrics": {"train": {"accuracy": 0.6666666666666666, "balanced_accuracy": 0.6666666666666666}}, "solver": {"name": "block", "converged": true, "iterations": 8, "seconds": 0.0072540219998700195, "kkt_gap": 7.771561172376096e-16, "dual_objective": -4.943317177765591, "duality_gap": 4.821464925120098e-16, "margin": 2.592902791865167, "peak_memory_bytes": 98308096}, "bias": -0.91667284234241, "weights": [1.041663578828796, -0.16665431531518157], "warnings": [], "columns": [{"name": "z", "position": 0, "type": "number"}, {"name": "a", "position": 1, "type": "number"}]}','2026-12-25T10:05:53.567Z');
INSERT INTO "model_versions" VALUES('precomputed',1,'4d472cae236349e78845d54cb94e50e7','artifacts/precomputed-205bb66bed80458480bf3699a985b7d1.joblib','bfe7f8cdb22be6a6684bbc10d69a03e01de750e2a967b42a6f3d3510b56a4a42',2138,'{"task": "classification", "kernel": {"type": "precomputed"}, "C": 1.0, "scale": "none", "classes": [1, 2], "n_features": 6, "n_support_vectors": 6, "n_samples": 6, "metrics": {"train": {"accuracy": 0.6666666666666666, "balanced_accuracy": 0.6666666666666666}}, "solver": {"name": "block", "converged": true, "iterations": 4, "seconds": 0.007092059000115114, "kkt_gap": 0.0, "dual_objective": -5.1973529411764705, "duality_gap": 0.0, "margin": 1.960606959469313, "peak_memory_bytes": 99700736}, "bias": -0.9647058823529413, "weights": null, "warnings": [], "support_indices": [0, 1, 2, 3, 4, 5], "columns": [{"name": null, "position": 0, "type": "number"}, {"name": null, "position": 1, "type": "number"}, {"name": null, "position": 2, "type": "number"}, {"name": null, "position": 3, "type": "number"}, {"name": null, "position": 4, "type": "number"}, {"name": null, "position": 5, "type": "number"}]}','2026-12-25T10:05:53.646Z');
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
INSERT INTO "operation_outputs" VALUES('3f532455819b4e9e9bc93adf7bfffe7b',1,'run','null',NULL,NULL,1798193153337,1798193153380,'portable_json','kernelsvm',1798193153000);
INSERT INTO "operation_outputs" VALUES('f9a9f600b25c41c8999149f1509d8e73',1,'run','null',NULL,NULL,1798193153417,1798193153510,'portable_json','kernelsvm',1798193153000);
INSERT INTO "operation_outputs" VALUES('be0bb4123605490cb2054b42f1cd13b4',1,'run','null',NULL,NULL,1798193153540,1798193153570,'portable_json','kernelsvm',1798193153000);
INSERT INTO "operation_outputs" VALUES('4d472cae236349e78845d54cb94e50e7',1,'run','null',NULL,NULL,1798193153619,1798193153649,'portable_json','kernelsvm',1798193153000);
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
INSERT INTO "queues" VALUES('CC8ADA65E68A9962DAD190B870C76CC7','fits',NULL,2,NULL,NULL,1,0,1.0,1798193152000,1798193152321,'kernelsvm',NULL,NULL,NULL,NULL);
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
INSERT INTO "workflow_input" VALUES('3f532455819b4e9e9bc93adf7bfffe7b','{"namedArgs":{},"positionalArgs":["3f532455819b4e9e9bc93adf7bfffe7b"]}',1798193151000);
INSERT INTO "workflow_input" VALUES('f9a9f600b25c41c8999149f1509d8e73','{"namedArgs":{},"positionalArgs":["f9a9f600b25c41c8999149f1509d8e73"]}',1798193153000);
INSERT INTO "workflow_input" VALUES('be0bb4123605490cb2054b42f1cd13b4','{"namedArgs":{},"positionalArgs":["be0bb4123605490cb2054b42f1cd13b4"]}',1798193153000);
INSERT INTO "workflow_input" VALUES('4d472cae236349e78845d54cb94e50e7','{"namedArgs":{},"positionalArgs":["4d472cae236349e78845d54cb94e50e7"]}',1798193153000);
CREATE TABLE workflow_output (
    workflow_uuid TEXT NOT NULL PRIMARY KEY,
    output TEXT,
    error TEXT,
    retention_timestamp INTEGER NOT NULL DEFAULT (strftime('%s','now') * 1000)
);
INSERT INTO "workflow_output" VALUES('3f532455819b4e9e9bc93adf7bfffe7b','null',NULL,1798193153000);
INSERT INTO "workflow_output" VALUES('f9a9f600b25c41c8999149f1509d8e73','null',NULL,1798193153000);
INSERT INTO "workflow_output" VALUES('be0bb4123605490cb2054b42f1cd13b4','null',NULL,1798193153000);
INSERT INTO "workflow_output" VALUES('4d472cae236349e78845d54cb94e50e7','null',NULL,1798193153000);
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
INSERT INTO "workflow_status" VALUES('3f532455819b4e9e9bc93adf7bfffe7b','SUCCESS','train',NULL,NULL,NULL,NULL,NULL,NULL,'local',1798193151000,1798193153000,'1',NULL,NULL,NULL,1,'fits',NULL,NULL,NULL,1798193153000,NULL,0,NULL,NULL,NULL,NULL,'portable_json',NULL,0,0,1798193153000,'null',NULL,NULL,0,'kernelsvm','4b20b7f3-0f87-45fe-ae14-00faf9f3704a',NULL,NULL,NULL,NULL,NULL);
INSERT INTO "workflow_status" VALUES('f9a9f600b25c41c8999149f1509d8e73','SUCCESS','train',NULL,NULL,NULL,NULL,NULL,NULL,'local',1798193153000,1798193153000,'1',NULL,NULL,NULL,1,'fits',NULL,NULL,NULL,1798193153000,NULL,0,NULL,NULL,NULL,NULL,'portable_json',NULL,0,0,1798193153000,'null',NULL,NULL,0,'kernelsvm','9d75a64b-cc0a-49c6-b5f7-4369ed61dc23',NULL,NULL,NULL,NULL,NULL);
INSERT INTO "workflow_status" VALUES('be0bb4123605490cb2054b42f1cd13b4','SUCCESS','train',NULL,NULL,NULL,NULL,NULL,NULL,'local',1798193153000,1798193153000,'1',NULL,NULL,NULL,1,'fits',NULL,NULL,NULL,1798193153000,NULL,0,NULL,NULL,NULL,NULL,'portable_json',NULL,0,0,1798193153000,'null',NULL,NULL,0,'kernelsvm','42bc700e-4ebd-4679-9571-fe0bdafd1b42',NULL,NULL,NULL,NULL,NULL);
INSERT INTO "workflow_status" VALUES('4d472cae236349e78845d54cb94e50e7','SUCCESS','train',NULL,NULL,NULL,NULL,NULL,NULL,'local',1798193153000,1798193153000,'1',NULL,NULL,NULL,1,'fits',NULL,NULL,NULL,1798193153000,NULL,0,NULL,NULL,NULL,NULL,'portable_json',NULL,0,0,1798193153000,'null',NULL,NULL,0,'kernelsvm','d15780fd-ccd0-47ad-bb2d-4f1f29279b80',NULL,NULL,NULL,NULL,NULL);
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
