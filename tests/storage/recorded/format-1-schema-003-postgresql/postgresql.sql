SET statement_timeout = 0;
SET lock_timeout = 0;
SET idle_in_transaction_session_timeout = 0;
SET client_encoding = 'UTF8';
SET standard_conforming_strings = on;
SELECT pg_catalog.set_config('search_path', '', false);
SET check_function_bodies = false;
SET xmloption = content;
SET client_min_messages = warning;
SET row_security = off;
CREATE SCHEMA dbos;
CREATE FUNCTION dbos.enqueue_workflow(workflow_name text, queue_name text, positional_args json[] DEFAULT ARRAY[]::json[], named_args json DEFAULT '{}'::json, class_name text DEFAULT NULL::text, config_name text DEFAULT NULL::text, workflow_id text DEFAULT NULL::text, app_version text DEFAULT NULL::text, timeout_ms bigint DEFAULT NULL::bigint, deadline_epoch_ms bigint DEFAULT NULL::bigint, deduplication_id text DEFAULT NULL::text, priority integer DEFAULT NULL::integer, queue_partition_key text DEFAULT NULL::text, authenticated_user text DEFAULT NULL::text, authenticated_roles text DEFAULT NULL::text, delay_until_epoch_ms bigint DEFAULT NULL::bigint, application_name text DEFAULT NULL::text, object_name text DEFAULT NULL::text, object_id text DEFAULT NULL::text) RETURNS text
    LANGUAGE plpgsql
    SET search_path TO 'pg_catalog', 'pg_temp'
    AS $$
DECLARE
    v_workflow_id TEXT;
    v_serialized_inputs TEXT;
    v_owner_xid TEXT;
    v_recovery_attempts INT4 := 0;
    v_priority INT4;
    v_status TEXT;
BEGIN
    -- Validate required parameters
    IF workflow_name IS NULL OR workflow_name = '' THEN
        RAISE EXCEPTION 'Workflow name cannot be null or empty';
    END IF;
    IF queue_name IS NULL OR queue_name = '' THEN
        RAISE EXCEPTION 'Queue name cannot be null or empty';
    END IF;
    IF named_args IS NOT NULL AND jsonb_typeof(named_args::jsonb) != 'object' THEN
        RAISE EXCEPTION 'Named args must be a JSON object';
    END IF;
    IF workflow_id IS NOT NULL AND workflow_id = '' THEN
        RAISE EXCEPTION 'Workflow ID cannot be an empty string if provided.';
    END IF;
    IF delay_until_epoch_ms IS NOT NULL AND delay_until_epoch_ms < 0 THEN
        RAISE EXCEPTION 'delay_until_epoch_ms must be >= 0';
    END IF;
    IF (object_name IS NULL) != (object_id IS NULL) THEN
        RAISE EXCEPTION 'object_name and object_id must be given together';
    END IF;
    IF object_name = '' OR object_id = '' THEN
        RAISE EXCEPTION 'object_name and object_id cannot be empty strings';
    END IF;
    IF object_name IS NOT NULL AND (class_name IS NOT NULL OR config_name IS NOT NULL) THEN
        RAISE EXCEPTION 'object_name and object_id cannot be combined with class_name or config_name';
    END IF;
    v_workflow_id := COALESCE(workflow_id, gen_random_uuid()::TEXT);
    v_owner_xid := gen_random_uuid()::TEXT;
    v_priority := COALESCE(priority, 0);
    v_serialized_inputs := json_build_object(
        'positionalArgs', positional_args,
        'namedArgs', named_args
    )::TEXT;
    v_status := CASE WHEN delay_until_epoch_ms IS NULL THEN 'ENQUEUED' ELSE 'DELAYED' END;
    INSERT INTO "dbos".workflow_status (
        workflow_uuid, status,
        name, class_name, config_name,
        queue_name, deduplication_id, priority, queue_partition_key,
        application_version,
        recovery_attempts,
        workflow_timeout_ms, workflow_deadline_epoch_ms,
        parent_workflow_id, owner_xid, serialization,
        authenticated_user, authenticated_roles,
        delay_until_epoch_ms, application_name,
        object_name, object_id
    ) VALUES (
        v_workflow_id, v_status,
        workflow_name, class_name, config_name,
        queue_name, deduplication_id, v_priority, queue_partition_key,
        app_version,
        v_recovery_attempts,
        timeout_ms, deadline_epoch_ms,
        NULL, v_owner_xid, 'portable_json',
        authenticated_user, authenticated_roles,
        delay_until_epoch_ms, application_name,
        object_name, object_id
    )
    ON CONFLICT (workflow_uuid)
    DO UPDATE SET
        updated_at = EXCLUDED.updated_at;
    INSERT INTO "dbos".workflow_input (
        workflow_uuid, inputs
    ) VALUES (
        v_workflow_id, v_serialized_inputs
    )
    ON CONFLICT (workflow_uuid) DO NOTHING;
    RETURN v_workflow_id;
EXCEPTION
    WHEN unique_violation THEN
        RAISE EXCEPTION 'DBOS queue duplicated'
            USING DETAIL = format('Workflow %s with queue %s and deduplication ID %s already exists', v_workflow_id, queue_name, deduplication_id),
                ERRCODE = 'unique_violation';
END;
$$;
CREATE FUNCTION dbos.notifications_function() RETURNS trigger
    LANGUAGE plpgsql
    SET search_path TO 'pg_catalog', 'pg_temp'
    AS $$
DECLARE
    payload text := NEW.destination_uuid || '::' || NEW.topic;
BEGIN
    PERFORM pg_notify('dbos_notifications_channel', payload);
    RETURN NEW;
END;
$$;
CREATE FUNCTION dbos.send_message(destination_id text, message json, topic text DEFAULT NULL::text, message_id text DEFAULT NULL::text) RETURNS void
    LANGUAGE plpgsql
    SET search_path TO 'pg_catalog', 'pg_temp'
    AS $$
DECLARE
    v_topic TEXT := COALESCE(topic, '__null__topic__');
    v_message_id TEXT := COALESCE(message_id, gen_random_uuid()::TEXT);
BEGIN
    INSERT INTO "dbos".notifications (
        destination_uuid, topic, message, message_uuid, serialization
    ) VALUES (
        destination_id, v_topic, message, v_message_id, 'portable_json'
    )
    ON CONFLICT (message_uuid) DO NOTHING;
    UPDATE "dbos".workflow_status
    -- Status is tested in SET, not WHERE, so the planner cannot scan idx_workflow_status_suspended.
    SET delay_until_epoch_ms = CASE WHEN status = 'SUSPENDED' THEN 0 ELSE delay_until_epoch_ms END
    WHERE workflow_uuid = destination_id
        AND suspend_key = v_topic;
EXCEPTION
    WHEN foreign_key_violation THEN
        RAISE EXCEPTION 'DBOS non-existent workflow'
            USING DETAIL = format('Destination workflow %s does not exist', destination_id),
                ERRCODE = 'foreign_key_violation';
END;
$$;
SET default_tablespace = '';
SET default_table_access_method = heap;
CREATE TABLE dbos.application_versions (
    version_id text NOT NULL,
    version_name text NOT NULL,
    version_timestamp bigint DEFAULT ((EXTRACT(epoch FROM now()) * 1000.0))::bigint NOT NULL,
    created_at bigint DEFAULT ((EXTRACT(epoch FROM now()) * 1000.0))::bigint NOT NULL,
    application_name text
);
CREATE TABLE dbos.dbos_migrations (
    version bigint NOT NULL
);
CREATE TABLE dbos.durable_object_state (
    application_name text NOT NULL,
    object_name text NOT NULL,
    object_id text NOT NULL,
    key text NOT NULL,
    value text NOT NULL,
    serialization text,
    updated_at bigint DEFAULT ((EXTRACT(epoch FROM clock_timestamp()) * 1000.0))::bigint NOT NULL
);
CREATE TABLE dbos.event_dispatch_kv (
    service_name text NOT NULL,
    workflow_fn_name text NOT NULL,
    key text NOT NULL,
    value text,
    update_seq numeric(38,0),
    update_time numeric(38,15)
);
CREATE TABLE dbos.external_objects (
    object_key text NOT NULL,
    store_id text NOT NULL,
    workflow_uuid text NOT NULL,
    created_at bigint NOT NULL
);
CREATE TABLE dbos.notifications (
    message_uuid text DEFAULT gen_random_uuid() NOT NULL,
    destination_uuid text NOT NULL,
    topic text,
    message text NOT NULL,
    created_at_epoch_ms bigint DEFAULT ((EXTRACT(epoch FROM now()) * 1000.0))::bigint NOT NULL,
    serialization text,
    consumed boolean DEFAULT false NOT NULL,
    consumed_by_function_id integer
);
CREATE TABLE dbos.operation_outputs (
    workflow_uuid text NOT NULL,
    function_id integer NOT NULL,
    function_name text DEFAULT ''::text NOT NULL,
    output text,
    error text,
    child_workflow_id text,
    started_at_epoch_ms bigint,
    completed_at_epoch_ms bigint,
    serialization text,
    application_name text,
    retention_timestamp bigint DEFAULT ((EXTRACT(epoch FROM now()) * 1000.0))::bigint NOT NULL
);
CREATE TABLE dbos.queues (
    queue_id text DEFAULT (gen_random_uuid())::text NOT NULL,
    name text NOT NULL,
    concurrency integer,
    worker_concurrency integer,
    rate_limit_max integer,
    rate_limit_period_sec double precision,
    priority_enabled boolean DEFAULT false NOT NULL,
    partition_queue boolean DEFAULT false NOT NULL,
    polling_interval_sec double precision DEFAULT 1.0 NOT NULL,
    created_at bigint DEFAULT ((EXTRACT(epoch FROM now()) * 1000.0))::bigint NOT NULL,
    updated_at bigint DEFAULT ((EXTRACT(epoch FROM now()) * 1000.0))::bigint NOT NULL,
    application_name text,
    partition_concurrency integer,
    partition_worker_concurrency integer,
    partition_rate_limit_max integer,
    partition_rate_limit_period_sec double precision
);
CREATE TABLE dbos.streams (
    workflow_uuid text NOT NULL,
    key text NOT NULL,
    value text NOT NULL,
    "offset" integer NOT NULL,
    function_id integer DEFAULT 0 NOT NULL,
    serialization text
);
CREATE TABLE dbos.workflow_events (
    workflow_uuid text NOT NULL,
    key text NOT NULL,
    value text NOT NULL,
    serialization text
);
CREATE TABLE dbos.workflow_events_history (
    workflow_uuid text NOT NULL,
    function_id integer NOT NULL,
    key text NOT NULL,
    value text NOT NULL,
    serialization text
);
CREATE TABLE dbos.workflow_input (
    workflow_uuid text NOT NULL,
    inputs text,
    retention_timestamp bigint DEFAULT ((EXTRACT(epoch FROM clock_timestamp()) * 1000.0))::bigint NOT NULL
);
CREATE TABLE dbos.workflow_output (
    workflow_uuid text NOT NULL,
    output text,
    error text,
    retention_timestamp bigint DEFAULT ((EXTRACT(epoch FROM now()) * 1000.0))::bigint NOT NULL
);
CREATE TABLE dbos.workflow_schedules (
    schedule_id text NOT NULL,
    schedule_name text NOT NULL,
    workflow_name text NOT NULL,
    workflow_class_name text,
    schedule text NOT NULL,
    status text DEFAULT 'ACTIVE'::text NOT NULL,
    context text NOT NULL,
    last_fired_at text,
    automatic_backfill boolean DEFAULT false NOT NULL,
    cron_timezone text,
    queue_name text,
    application_name text,
    object_name text,
    object_id text,
    queue_partition_key text
);
CREATE TABLE dbos.workflow_status (
    workflow_uuid text NOT NULL,
    status text,
    name text,
    authenticated_user text,
    assumed_role text,
    authenticated_roles text,
    request text,
    output text,
    error text,
    executor_id text,
    created_at bigint DEFAULT ((EXTRACT(epoch FROM clock_timestamp()) * 1000.0))::bigint NOT NULL,
    updated_at bigint DEFAULT ((EXTRACT(epoch FROM clock_timestamp()) * 1000.0))::bigint NOT NULL,
    application_version text,
    application_id text,
    class_name character varying(255) DEFAULT NULL::character varying,
    config_name character varying(255) DEFAULT NULL::character varying,
    recovery_attempts bigint DEFAULT 0,
    queue_name text,
    workflow_timeout_ms bigint,
    workflow_deadline_epoch_ms bigint,
    inputs text,
    started_at_epoch_ms bigint,
    deduplication_id text,
    priority integer DEFAULT 0 NOT NULL,
    queue_partition_key text,
    forked_from text,
    owner_xid text,
    parent_workflow_id text,
    serialization text,
    delay_until_epoch_ms bigint,
    was_forked_from boolean DEFAULT false NOT NULL,
    rate_limited boolean DEFAULT false NOT NULL,
    completed_at bigint,
    attributes jsonb,
    schedule_name text,
    debounce_deadline_epoch_ms bigint,
    is_debounced boolean DEFAULT false NOT NULL,
    application_name text,
    creator_xid text,
    suspend_key text,
    archive_pending boolean,
    result_waiter_ids text[],
    object_name text,
    object_id text
);
CREATE TABLE public.changes (
    topic text NOT NULL,
    serial bigint NOT NULL
);
CREATE TABLE public.jobs (
    id text NOT NULL,
    model text NOT NULL,
    state text NOT NULL,
    progress double precision NOT NULL,
    request json NOT NULL,
    version integer,
    error json,
    created_at text NOT NULL,
    started_at text,
    finished_at text,
    idempotency_key text,
    fingerprint text
);
CREATE TABLE public.kernelsvm_migrations (
    version_num character varying(32) NOT NULL
);
CREATE TABLE public.leases (
    replica text NOT NULL,
    serial bigint NOT NULL,
    ends_at double precision NOT NULL
);
CREATE TABLE public.loose_files (
    key text NOT NULL,
    job_id text,
    noted_at text NOT NULL
);
CREATE TABLE public.model_aliases (
    model text NOT NULL,
    alias text NOT NULL,
    version integer NOT NULL,
    updated_at text NOT NULL
);
CREATE TABLE public.model_versions (
    model text NOT NULL,
    version integer NOT NULL,
    job_id text,
    artifact_key text NOT NULL,
    sha256 text NOT NULL,
    size_bytes bigint NOT NULL,
    card json NOT NULL,
    created_at text NOT NULL,
    activated boolean DEFAULT false NOT NULL
);
CREATE TABLE public.models (
    name text NOT NULL,
    last_version integer NOT NULL,
    active_version integer
);
CREATE TABLE public.workers (
    id text NOT NULL,
    seen_at double precision NOT NULL
);
INSERT INTO dbos.application_versions VALUES ('60a9776f-84d0-47b1-a88d-3d88c07a8aae', '1', 1798211201714, 1798211201714, 'kernelsvm');
INSERT INTO dbos.dbos_migrations VALUES (142);
INSERT INTO dbos.operation_outputs VALUES ('0625074d16c0445bb8b4c81905d503ec', 1, 'run', 'null', NULL, NULL, 1798211203045, 1798211203388, 'portable_json', 'kernelsvm', 1798211203392);
INSERT INTO dbos.operation_outputs VALUES ('43e36f7dac0241c5abcddc20ced8557f', 1, 'run', 'null', NULL, NULL, 1798211203644, 1798211203989, 'portable_json', 'kernelsvm', 1798211203996);
INSERT INTO dbos.operation_outputs VALUES ('3a63b5587d8b4b659a866375dfb9c765', 1, 'run', 'null', NULL, NULL, 1798211204600, 1798211205247, 'portable_json', 'kernelsvm', 1798211205268);
INSERT INTO dbos.operation_outputs VALUES ('49bb819d8b1d451fa39ed7a0cb5f4e83', 1, 'run', 'null', NULL, NULL, 1798211206206, 1798211208113, 'portable_json', 'kernelsvm', 1798211208126);
INSERT INTO dbos.operation_outputs VALUES ('e4e51a8d40a64e90832ef2feb0d4a144', 1, 'run', 'null', NULL, NULL, 1798211208460, 1798211209257, 'portable_json', 'kernelsvm', 1798211209263);
INSERT INTO dbos.queues VALUES ('db45e314-f162-4b56-bc66-97e4ccaf946c', 'fits', NULL, 2, NULL, NULL, true, false, 1, 1798211201918, 1798211201828, 'kernelsvm', NULL, NULL, NULL, NULL);
INSERT INTO dbos.queues VALUES ('2331b372-4a9d-4949-80c3-35880b0ed8e2', 'legs', NULL, 1, NULL, NULL, true, false, 1, 1798211202075, 1798211202074, 'kernelsvm', NULL, NULL, NULL, NULL);
INSERT INTO dbos.workflow_input VALUES ('0625074d16c0445bb8b4c81905d503ec', '{"namedArgs":{},"positionalArgs":["0625074d16c0445bb8b4c81905d503ec"]}', 1798211173982);
INSERT INTO dbos.workflow_input VALUES ('43e36f7dac0241c5abcddc20ced8557f', '{"namedArgs":{},"positionalArgs":["43e36f7dac0241c5abcddc20ced8557f"]}', 1798211203559);
INSERT INTO dbos.workflow_input VALUES ('3a63b5587d8b4b659a866375dfb9c765', '{"namedArgs":{},"positionalArgs":["3a63b5587d8b4b659a866375dfb9c765"]}', 1798211204439);
INSERT INTO dbos.workflow_input VALUES ('49bb819d8b1d451fa39ed7a0cb5f4e83', '{"namedArgs":{},"positionalArgs":["49bb819d8b1d451fa39ed7a0cb5f4e83"]}', 1798211206020);
INSERT INTO dbos.workflow_input VALUES ('e4e51a8d40a64e90832ef2feb0d4a144', '{"namedArgs":{},"positionalArgs":["e4e51a8d40a64e90832ef2feb0d4a144"]}', 1798211208310);
INSERT INTO dbos.workflow_input VALUES ('4036912e686e4c70b716c2469df91df9', '{"namedArgs":{},"positionalArgs":["4036912e686e4c70b716c2469df91df9"]}', 1798211228726);
INSERT INTO dbos.workflow_input VALUES ('a621bef84dc04c6ab631db38cdb34e61', '{"namedArgs":{},"positionalArgs":["a621bef84dc04c6ab631db38cdb34e61"]}', 1798211228901);
INSERT INTO dbos.workflow_output VALUES ('0625074d16c0445bb8b4c81905d503ec', 'null', NULL, 1798211203416);
INSERT INTO dbos.workflow_output VALUES ('43e36f7dac0241c5abcddc20ced8557f', 'null', NULL, 1798211204000);
INSERT INTO dbos.workflow_output VALUES ('3a63b5587d8b4b659a866375dfb9c765', 'null', NULL, 1798211205306);
INSERT INTO dbos.workflow_output VALUES ('49bb819d8b1d451fa39ed7a0cb5f4e83', 'null', NULL, 1798211208136);
INSERT INTO dbos.workflow_output VALUES ('e4e51a8d40a64e90832ef2feb0d4a144', 'null', NULL, 1798211209286);
INSERT INTO dbos.workflow_status VALUES ('0625074d16c0445bb8b4c81905d503ec', 'SUCCESS', 'train', NULL, NULL, NULL, NULL, NULL, NULL, 'e6738efc208a4e6bb5ecdb88f41baf56', 1798211173966, 1798211203416, '1', NULL, NULL, NULL, 1, 'fits', NULL, NULL, NULL, 1798211202986, NULL, 0, NULL, NULL, NULL, NULL, 'portable_json', NULL, false, false, 1798211203416, 'null', NULL, NULL, false, 'kernelsvm', '85671256-2ae8-40e1-a1d9-0c76a6cc9d61', NULL, NULL, NULL, NULL, NULL);
INSERT INTO dbos.workflow_status VALUES ('43e36f7dac0241c5abcddc20ced8557f', 'SUCCESS', 'train', NULL, NULL, NULL, NULL, NULL, NULL, 'e6738efc208a4e6bb5ecdb88f41baf56', 1798211203555, 1798211204000, '1', NULL, NULL, NULL, 1, 'fits', NULL, NULL, NULL, 1798211203615, NULL, 0, NULL, NULL, NULL, NULL, 'portable_json', NULL, false, false, 1798211204000, 'null', NULL, NULL, false, 'kernelsvm', 'da51b782-fbbe-4519-8f37-836e6209d317', NULL, NULL, NULL, NULL, NULL);
INSERT INTO dbos.workflow_status VALUES ('3a63b5587d8b4b659a866375dfb9c765', 'SUCCESS', 'train', NULL, NULL, NULL, NULL, NULL, NULL, 'e6738efc208a4e6bb5ecdb88f41baf56', 1798211204428, 1798211205306, '1', NULL, NULL, NULL, 1, 'fits', NULL, NULL, NULL, 1798211204529, NULL, 0, NULL, NULL, NULL, NULL, 'portable_json', NULL, false, false, 1798211205306, 'null', NULL, NULL, false, 'kernelsvm', '60f4b685-5950-4c12-b713-79d53f4d82e0', NULL, NULL, NULL, NULL, NULL);
INSERT INTO dbos.workflow_status VALUES ('49bb819d8b1d451fa39ed7a0cb5f4e83', 'SUCCESS', 'train', NULL, NULL, NULL, NULL, NULL, NULL, 'e6738efc208a4e6bb5ecdb88f41baf56', 1798211206013, 1798211208136, '1', NULL, NULL, NULL, 1, 'fits', NULL, NULL, NULL, 1798211206121, NULL, 0, NULL, NULL, NULL, NULL, 'portable_json', NULL, false, false, 1798211208136, 'null', NULL, NULL, false, 'kernelsvm', '4cd508e5-e631-4f6b-9748-fbaa13c072ad', NULL, NULL, NULL, NULL, NULL);
INSERT INTO dbos.workflow_status VALUES ('e4e51a8d40a64e90832ef2feb0d4a144', 'SUCCESS', 'train', NULL, NULL, NULL, NULL, NULL, NULL, 'e6738efc208a4e6bb5ecdb88f41baf56', 1798211208309, 1798211209286, '1', NULL, NULL, NULL, 1, 'fits', NULL, NULL, NULL, 1798211208367, NULL, 0, NULL, NULL, NULL, NULL, 'portable_json', NULL, false, false, 1798211209286, 'null', NULL, NULL, false, 'kernelsvm', 'a622c58b-b8f3-4a33-8feb-6736e9ab6738', NULL, NULL, NULL, NULL, NULL);
INSERT INTO dbos.workflow_status VALUES ('4036912e686e4c70b716c2469df91df9', 'CANCELLED', 'train', NULL, NULL, NULL, NULL, NULL, NULL, NULL, 1798211228724, 1798211228847, '1', NULL, NULL, NULL, 0, 'fits', NULL, NULL, NULL, NULL, NULL, 0, NULL, NULL, NULL, NULL, 'portable_json', NULL, false, false, 1798211228847, 'null', NULL, NULL, false, 'kernelsvm', '4ed9bb01-dd90-4246-82f3-839aa8537449', NULL, NULL, NULL, NULL, NULL);
INSERT INTO dbos.workflow_status VALUES ('a621bef84dc04c6ab631db38cdb34e61', 'ENQUEUED', 'train', NULL, NULL, NULL, NULL, NULL, NULL, NULL, 1798211228896, 1798211228896, '1', NULL, NULL, NULL, 0, 'fits', NULL, NULL, NULL, NULL, NULL, 0, NULL, NULL, NULL, NULL, 'portable_json', NULL, false, false, NULL, 'null', NULL, NULL, false, 'kernelsvm', '6e07868c-f4dc-4b0a-8f11-b4076f8640e6', NULL, NULL, NULL, NULL, NULL);
INSERT INTO public.changes VALUES ('MODELS', 18);
INSERT INTO public.changes VALUES ('JOB_ENDED', 6);
INSERT INTO public.changes VALUES ('JOB_QUEUED', 8);
INSERT INTO public.jobs VALUES ('0625074d16c0445bb8b4c81905d503ec', 'gate', 'succeeded', 1, '{"input": {"key": "inputs/0625074d16c0445bb8b4c81905d503ec.joblib", "sha256": "666d4a5544d387279b66c467155fb182fa7ca0e364cb3ce22f578d564edba98a", "size_bytes": 814}, "activate": true, "timeout_seconds": 3600}', 1, NULL, '2026-12-25T15:06:13.761Z', '2026-12-25T15:06:43.069Z', '2026-12-25T15:06:43.371Z', 'first', '6e9055ba7873f7c176cfbc31532eed786efc09bb76435dc4983ad960e77463e9');
INSERT INTO public.jobs VALUES ('43e36f7dac0241c5abcddc20ced8557f', 'gate', 'succeeded', 1, '{"input": {"key": "inputs/43e36f7dac0241c5abcddc20ced8557f.joblib", "sha256": "a49046ba523fc2664718adfed0ab7e087cafa71b0c42c5dddd43a91c88a09c09", "size_bytes": 820}, "activate": true, "timeout_seconds": 3600}', 2, NULL, '2026-12-25T15:06:43.550Z', '2026-12-25T15:06:43.658Z', '2026-12-25T15:06:43.964Z', 'second', 'cce3469f98628bd6550f48b185da05dcc387c344ccba2c3f8385210891aef511');
INSERT INTO public.jobs VALUES ('e4e51a8d40a64e90832ef2feb0d4a144', 'again', 'succeeded', 1, '{"input": {"key": "inputs/e4e51a8d40a64e90832ef2feb0d4a144.joblib", "sha256": "de5c6c8449fa5247a0f15d75cad6d86fef680bd3b9310a411fe20069d55d1c5d", "size_bytes": 826}, "activate": true, "timeout_seconds": 3600}', 1, NULL, '2026-12-25T15:06:48.292Z', '2026-12-25T15:06:48.474Z', '2026-12-25T15:06:49.203Z', 'deleted', '53cbf0e16c4891a65a9c86f3f2d452758a60affdbbd20d3c69dd11f17db68c1b');
INSERT INTO public.jobs VALUES ('3a63b5587d8b4b659a866375dfb9c765', 'gate', 'succeeded', 1, '{"input": {"key": "inputs/3a63b5587d8b4b659a866375dfb9c765.joblib", "sha256": "367b0ed7caae32027ee50443e6aadbb06ab81373a1a7192a2b0322743f088c79", "size_bytes": 832}, "activate": false, "timeout_seconds": 3600}', 3, NULL, '2026-12-25T15:06:44.380Z', '2026-12-25T15:06:44.625Z', '2026-12-25T15:06:45.205Z', 'inactive', 'e4783acb5da6603a210b0ea60c870e2ffa2c1edc6f6ff1d7ac330a73472cff99');
INSERT INTO public.jobs VALUES ('49bb819d8b1d451fa39ed7a0cb5f4e83', 'gate', 'failed', 0.6958479742808928, '{"input": {"key": "inputs/49bb819d8b1d451fa39ed7a0cb5f4e83.joblib", "sha256": "685b7bb216f0e540f83aa36b9f46f49101fb9793d5912ab01258afaf67919c57", "size_bytes": 96779}, "activate": true, "timeout_seconds": 1}', NULL, '{"kind": "invalid", "code": "timed_out", "message": "The fit was stopped after timeout_seconds (1). Allow it more time, lower C, scale the columns, or send fewer rows.", "errors": [["timeout_seconds", "The fit was stopped after timeout_seconds (1). Allow it more time, lower C, scale the columns, or send fewer rows."]]}', '2026-12-25T15:06:45.985Z', '2026-12-25T15:06:46.252Z', '2026-12-25T15:06:48.068Z', NULL, NULL);
INSERT INTO public.jobs VALUES ('4036912e686e4c70b716c2469df91df9', 'gate', 'cancelled', 0, '{"input": {"key": "inputs/4036912e686e4c70b716c2469df91df9.joblib", "sha256": "e680cddfdb5f4edfa36ca3321f76c3acaf0fa925c8ae33c2353ff6811cc293ae", "size_bytes": 838}, "activate": true, "timeout_seconds": 3600}', NULL, '{"kind": "conflict", "code": "cancelled", "message": "The job was cancelled.", "errors": []}', '2026-12-25T15:07:08.711Z', NULL, '2026-12-25T15:07:08.824Z', 'cancelled', '048ddb955dfc20ac66bcebd8dd87e62f1edd369499a9d2a2af4f0be542d1f486');
INSERT INTO public.jobs VALUES ('a621bef84dc04c6ab631db38cdb34e61', 'again', 'queued', 0, '{"input": {"key": "inputs/a621bef84dc04c6ab631db38cdb34e61.joblib", "sha256": "a524b375e829667c084595e9b0c9c3d3968e7fb5f088e8365060f3c1403a84f2", "size_bytes": 820}, "activate": true, "timeout_seconds": 3600}', NULL, NULL, '2026-12-25T15:07:08.882Z', NULL, NULL, 'queued', '1c73588bd9e6ab38ee15d4c3b9ef2c53c5b74c3ad9661aa773787a0bd5732dab');
INSERT INTO public.kernelsvm_migrations VALUES ('003');
INSERT INTO public.loose_files VALUES ('inputs/0625074d16c0445bb8b4c81905d503ec.joblib', '0625074d16c0445bb8b4c81905d503ec', '2026-12-25T15:06:13.505Z');
INSERT INTO public.loose_files VALUES ('inputs/43e36f7dac0241c5abcddc20ced8557f.joblib', '43e36f7dac0241c5abcddc20ced8557f', '2026-12-25T15:06:43.513Z');
INSERT INTO public.loose_files VALUES ('inputs/3a63b5587d8b4b659a866375dfb9c765.joblib', '3a63b5587d8b4b659a866375dfb9c765', '2026-12-25T15:06:44.333Z');
INSERT INTO public.loose_files VALUES ('inputs/49bb819d8b1d451fa39ed7a0cb5f4e83.joblib', '49bb819d8b1d451fa39ed7a0cb5f4e83', '2026-12-25T15:06:45.933Z');
INSERT INTO public.loose_files VALUES ('artifacts/gate-1a9714b538ab4460bd5024336c3ce0d4.joblib', '49bb819d8b1d451fa39ed7a0cb5f4e83', '2026-12-25T15:06:46.276Z');
INSERT INTO public.loose_files VALUES ('inputs/e4e51a8d40a64e90832ef2feb0d4a144.joblib', 'e4e51a8d40a64e90832ef2feb0d4a144', '2026-12-25T15:06:48.224Z');
INSERT INTO public.loose_files VALUES ('artifacts/again-34f6c9986cc44312a94d2ff679a52a68.joblib', NULL, '2026-12-25T15:06:49.548Z');
INSERT INTO public.loose_files VALUES ('inputs/4036912e686e4c70b716c2469df91df9.joblib', '4036912e686e4c70b716c2469df91df9', '2026-12-25T15:07:08.701Z');
INSERT INTO public.loose_files VALUES ('inputs/a621bef84dc04c6ab631db38cdb34e61.joblib', 'a621bef84dc04c6ab631db38cdb34e61', '2026-12-25T15:07:08.867Z');
INSERT INTO public.model_aliases VALUES ('gate', 'production', 1, '2026-12-25T15:06:45.515Z');
INSERT INTO public.model_aliases VALUES ('gate', 'candidate', 3, '2026-12-25T15:06:45.696Z');
INSERT INTO public.model_versions VALUES ('gate', 1, '0625074d16c0445bb8b4c81905d503ec', 'artifacts/gate-1c2b323ee57b48078cc39570cb5355e2.joblib', '55b49c61d9238b79f5c0b429c96dacfe6a56a8005b51d6a3936340d84b0c1cd2', 2430, '{"task": "classification", "kernel": {"type": "rbf", "gamma": 0.5000000000000001}, "C": 1000.0, "nu": null, "epsilon": null, "probability": false, "scale": "standard", "classes": ["first-False", "first-True"], "n_features": 2, "n_support_vectors": 6, "n_samples": 6, "metrics": {"train": {"accuracy": 1.0, "balanced_accuracy": 1.0, "macro_f1": 1.0, "classes": ["first-False", "first-True"], "f1": [1.0, 1.0], "confusion_matrix": [[3, 0], [0, 3]]}}, "solver": {"name": "block", "converged": true, "iterations": 15, "seconds": 0.027551259999654576, "kkt_gap": 0.0006393663828394569, "dual_objective": -3.8374886277816422, "duality_gap": 0.6442155745900213, "margin": 0.7219213513266531, "peak_memory_bytes": 116158464}, "tuning": null, "bias": 0.24082362610869104, "weights": null, "warnings": [], "columns": [{"name": null, "position": 0, "type": "number"}, {"name": null, "position": 1, "type": "number"}]}', '2026-12-25T15:06:43.246Z', true);
INSERT INTO public.model_versions VALUES ('gate', 2, '43e36f7dac0241c5abcddc20ced8557f', 'artifacts/gate-de1d158cfebb4ee793bf74a589be982c.joblib', '2511bb55689298a701f6c48565abcb5215ee1392a2b267743216e69f631aa277', 2430, '{"task": "classification", "kernel": {"type": "rbf", "gamma": 0.5000000000000001}, "C": 1000.0, "nu": null, "epsilon": null, "probability": false, "scale": "standard", "classes": ["second-False", "second-True"], "n_features": 2, "n_support_vectors": 6, "n_samples": 6, "metrics": {"train": {"accuracy": 1.0, "balanced_accuracy": 1.0, "macro_f1": 1.0, "classes": ["second-False", "second-True"], "f1": [1.0, 1.0], "confusion_matrix": [[3, 0], [0, 3]]}}, "solver": {"name": "block", "converged": true, "iterations": 15, "seconds": 0.04270059600003151, "kkt_gap": 0.0006393663828394569, "dual_objective": -3.8374886277816422, "duality_gap": 0.6442155745900213, "margin": 0.7219213513266531, "peak_memory_bytes": 116092928}, "tuning": null, "bias": 0.24082362610869104, "weights": null, "warnings": [], "columns": [{"name": null, "position": 0, "type": "number"}, {"name": null, "position": 1, "type": "number"}]}', '2026-12-25T15:06:43.856Z', true);
INSERT INTO public.model_versions VALUES ('gate', 3, '3a63b5587d8b4b659a866375dfb9c765', 'artifacts/gate-4abebe2c04be4f11aeb15323bcef4473.joblib', '084b2198cf21f28da4dcb53d0e692b947ba1074060f5d73fd2c04b7e66d3ee6c', 2430, '{"task": "classification", "kernel": {"type": "rbf", "gamma": 0.5000000000000001}, "C": 1000.0, "nu": null, "epsilon": null, "probability": false, "scale": "standard", "classes": ["inactive-False", "inactive-True"], "n_features": 2, "n_support_vectors": 6, "n_samples": 6, "metrics": {"train": {"accuracy": 1.0, "balanced_accuracy": 1.0, "macro_f1": 1.0, "classes": ["inactive-False", "inactive-True"], "f1": [1.0, 1.0], "confusion_matrix": [[3, 0], [0, 3]]}}, "solver": {"name": "block", "converged": true, "iterations": 15, "seconds": 0.057566151000173704, "kkt_gap": 0.0006393663828394569, "dual_objective": -3.8374886277816422, "duality_gap": 0.6442155745900213, "margin": 0.7219213513266531, "peak_memory_bytes": 116158464}, "tuning": null, "bias": 0.24082362610869104, "weights": null, "warnings": [], "columns": [{"name": null, "position": 0, "type": "number"}, {"name": null, "position": 1, "type": "number"}]}', '2026-12-25T15:06:44.907Z', false);
INSERT INTO public.models VALUES ('gate', 3, 2);
INSERT INTO public.models VALUES ('again', 1, NULL);
ALTER TABLE ONLY dbos.application_versions
    ADD CONSTRAINT application_versions_pkey PRIMARY KEY (version_id);
ALTER TABLE ONLY dbos.application_versions
    ADD CONSTRAINT application_versions_version_name_key UNIQUE (version_name);
ALTER TABLE ONLY dbos.dbos_migrations
    ADD CONSTRAINT dbos_migrations_pkey PRIMARY KEY (version);
ALTER TABLE ONLY dbos.durable_object_state
    ADD CONSTRAINT durable_object_state_pkey PRIMARY KEY (application_name, object_name, object_id, key);
ALTER TABLE ONLY dbos.event_dispatch_kv
    ADD CONSTRAINT event_dispatch_kv_pkey PRIMARY KEY (service_name, workflow_fn_name, key);
ALTER TABLE ONLY dbos.external_objects
    ADD CONSTRAINT external_objects_pkey PRIMARY KEY (store_id, object_key);
ALTER TABLE ONLY dbos.notifications
    ADD CONSTRAINT notifications_pkey PRIMARY KEY (message_uuid);
ALTER TABLE ONLY dbos.operation_outputs
    ADD CONSTRAINT operation_outputs_pkey PRIMARY KEY (workflow_uuid, function_id);
ALTER TABLE ONLY dbos.queues
    ADD CONSTRAINT queues_name_key UNIQUE (name);
ALTER TABLE ONLY dbos.queues
    ADD CONSTRAINT queues_pkey PRIMARY KEY (queue_id);
ALTER TABLE ONLY dbos.streams
    ADD CONSTRAINT streams_pkey PRIMARY KEY (workflow_uuid, key, "offset");
ALTER TABLE ONLY dbos.workflow_events_history
    ADD CONSTRAINT workflow_events_history_pkey PRIMARY KEY (workflow_uuid, function_id, key);
ALTER TABLE ONLY dbos.workflow_events
    ADD CONSTRAINT workflow_events_pkey PRIMARY KEY (workflow_uuid, key);
ALTER TABLE ONLY dbos.workflow_input
    ADD CONSTRAINT workflow_input_pkey PRIMARY KEY (workflow_uuid);
ALTER TABLE ONLY dbos.workflow_output
    ADD CONSTRAINT workflow_output_pkey PRIMARY KEY (workflow_uuid);
ALTER TABLE ONLY dbos.workflow_schedules
    ADD CONSTRAINT workflow_schedules_pkey PRIMARY KEY (schedule_id);
ALTER TABLE ONLY dbos.workflow_schedules
    ADD CONSTRAINT workflow_schedules_schedule_name_key UNIQUE (schedule_name);
ALTER TABLE ONLY dbos.workflow_status
    ADD CONSTRAINT workflow_status_pkey PRIMARY KEY (workflow_uuid);
ALTER TABLE ONLY public.changes
    ADD CONSTRAINT changes_pkey PRIMARY KEY (topic);
ALTER TABLE ONLY public.jobs
    ADD CONSTRAINT jobs_pkey PRIMARY KEY (id);
ALTER TABLE ONLY public.kernelsvm_migrations
    ADD CONSTRAINT kernelsvm_migrations_pkc PRIMARY KEY (version_num);
ALTER TABLE ONLY public.leases
    ADD CONSTRAINT leases_pkey PRIMARY KEY (replica);
ALTER TABLE ONLY public.loose_files
    ADD CONSTRAINT loose_files_pkey PRIMARY KEY (key);
ALTER TABLE ONLY public.model_aliases
    ADD CONSTRAINT model_aliases_pkey PRIMARY KEY (model, alias);
ALTER TABLE ONLY public.model_versions
    ADD CONSTRAINT model_versions_job_id_key UNIQUE (job_id);
ALTER TABLE ONLY public.model_versions
    ADD CONSTRAINT model_versions_pkey PRIMARY KEY (model, version);
ALTER TABLE ONLY public.models
    ADD CONSTRAINT models_pkey PRIMARY KEY (name);
ALTER TABLE ONLY public.workers
    ADD CONSTRAINT workers_pkey PRIMARY KEY (id);
CREATE INDEX idx_application_versions_owner_timestamp ON dbos.application_versions USING btree (application_name, version_timestamp DESC);
CREATE INDEX idx_application_versions_timestamp ON dbos.application_versions USING btree (version_timestamp DESC);
CREATE INDEX idx_external_objects_store_created_at ON dbos.external_objects USING btree (store_id, created_at);
CREATE INDEX idx_operation_outputs_completed_at_function_name_v2 ON dbos.operation_outputs USING btree (completed_at_epoch_ms, function_name) INCLUDE (application_name);
CREATE INDEX idx_operation_outputs_retention ON dbos.operation_outputs USING btree (retention_timestamp);
CREATE INDEX idx_workflow_input_retention ON dbos.workflow_input USING btree (retention_timestamp);
CREATE INDEX idx_workflow_output_retention ON dbos.workflow_output USING btree (retention_timestamp);
CREATE INDEX idx_workflow_status_archive_pending ON dbos.workflow_status USING btree (application_name, completed_at, workflow_uuid) WHERE (archive_pending IS TRUE);
CREATE INDEX idx_workflow_status_attributes ON dbos.workflow_status USING gin (attributes) WHERE (attributes IS NOT NULL);
CREATE INDEX idx_workflow_status_completed_at ON dbos.workflow_status USING btree (completed_at) WHERE (completed_at IS NOT NULL);
CREATE INDEX idx_workflow_status_deadline_v2 ON dbos.workflow_status USING btree (workflow_deadline_epoch_ms) WHERE ((status = ANY (ARRAY['ENQUEUED'::text, 'PENDING'::text, 'DELAYED'::text, 'SUSPENDED'::text])) AND (workflow_deadline_epoch_ms IS NOT NULL));
CREATE INDEX idx_workflow_status_delayed ON dbos.workflow_status USING btree (delay_until_epoch_ms) WHERE (status = 'DELAYED'::text);
CREATE INDEX idx_workflow_status_failed ON dbos.workflow_status USING btree (status, created_at) WHERE (status = ANY (ARRAY['ERROR'::text, 'CANCELLED'::text, 'MAX_RECOVERY_ATTEMPTS_EXCEEDED'::text]));
CREATE INDEX idx_workflow_status_forked_from ON dbos.workflow_status USING btree (forked_from) WHERE (forked_from IS NOT NULL);
CREATE INDEX idx_workflow_status_in_flight_v2 ON dbos.workflow_status USING btree (queue_name, status, priority, created_at) INCLUDE (application_name) WHERE (status = ANY (ARRAY['ENQUEUED'::text, 'PENDING'::text]));
CREATE INDEX idx_workflow_status_object ON dbos.workflow_status USING btree (object_name, created_at) INCLUDE (application_name) WHERE (object_name IS NOT NULL);
CREATE INDEX idx_workflow_status_object_id ON dbos.workflow_status USING btree (object_id, created_at) INCLUDE (application_name) WHERE (object_id IS NOT NULL);
CREATE INDEX idx_workflow_status_parent_workflow_id ON dbos.workflow_status USING btree (parent_workflow_id) WHERE (parent_workflow_id IS NOT NULL);
CREATE INDEX idx_workflow_status_partition_dequeue_v3 ON dbos.workflow_status USING btree (queue_name, status, queue_partition_key, priority, created_at, workflow_uuid) INCLUDE (application_name) WHERE ((status = ANY (ARRAY['ENQUEUED'::text, 'PENDING'::text])) AND (queue_partition_key IS NOT NULL));
CREATE INDEX idx_workflow_status_pending ON dbos.workflow_status USING btree (created_at) WHERE (status = 'PENDING'::text);
CREATE INDEX idx_workflow_status_rate_limited ON dbos.workflow_status USING btree (queue_name, started_at_epoch_ms) WHERE (rate_limited = true);
CREATE INDEX idx_workflow_status_schedule_name ON dbos.workflow_status USING btree (schedule_name) WHERE (schedule_name IS NOT NULL);
CREATE INDEX idx_workflow_status_started_at ON dbos.workflow_status USING btree (started_at_epoch_ms) WHERE (started_at_epoch_ms IS NOT NULL);
CREATE INDEX idx_workflow_status_suspended ON dbos.workflow_status USING btree (delay_until_epoch_ms) WHERE (status = 'SUSPENDED'::text);
CREATE INDEX idx_workflow_topic ON dbos.notifications USING btree (destination_uuid, topic);
CREATE UNIQUE INDEX uq_application_versions_owner_version ON dbos.application_versions USING btree (application_name, version_name) WHERE (application_name IS NOT NULL);
CREATE UNIQUE INDEX uq_application_versions_unclaimed_version ON dbos.application_versions USING btree (version_name) WHERE (application_name IS NULL);
CREATE UNIQUE INDEX uq_workflow_status_dedup_id ON dbos.workflow_status USING btree (queue_name, deduplication_id) WHERE (deduplication_id IS NOT NULL);
CREATE INDEX workflow_status_created_at_index ON dbos.workflow_status USING btree (created_at);
CREATE INDEX ix_jobs_created_at ON public.jobs USING btree (created_at);
CREATE UNIQUE INDEX ix_jobs_idempotency_key ON public.jobs USING btree (idempotency_key);
CREATE INDEX ix_jobs_state ON public.jobs USING btree (state);
CREATE TRIGGER dbos_notifications_trigger AFTER INSERT ON dbos.notifications FOR EACH ROW EXECUTE FUNCTION dbos.notifications_function();
ALTER TABLE ONLY dbos.notifications
    ADD CONSTRAINT notifications_destination_uuid_fkey FOREIGN KEY (destination_uuid) REFERENCES dbos.workflow_status(workflow_uuid) ON UPDATE CASCADE ON DELETE CASCADE;
ALTER TABLE ONLY dbos.streams
    ADD CONSTRAINT streams_workflow_uuid_fkey FOREIGN KEY (workflow_uuid) REFERENCES dbos.workflow_status(workflow_uuid) ON UPDATE CASCADE ON DELETE CASCADE;
ALTER TABLE ONLY dbos.workflow_events_history
    ADD CONSTRAINT workflow_events_history_workflow_uuid_fkey FOREIGN KEY (workflow_uuid) REFERENCES dbos.workflow_status(workflow_uuid) ON UPDATE CASCADE ON DELETE CASCADE;
ALTER TABLE ONLY dbos.workflow_events
    ADD CONSTRAINT workflow_events_workflow_uuid_fkey FOREIGN KEY (workflow_uuid) REFERENCES dbos.workflow_status(workflow_uuid) ON UPDATE CASCADE ON DELETE CASCADE;
ALTER TABLE ONLY public.model_aliases
    ADD CONSTRAINT model_aliases_model_version_fkey FOREIGN KEY (model, version) REFERENCES public.model_versions(model, version);
ALTER TABLE ONLY public.model_versions
    ADD CONSTRAINT model_versions_model_fkey FOREIGN KEY (model) REFERENCES public.models(name);
