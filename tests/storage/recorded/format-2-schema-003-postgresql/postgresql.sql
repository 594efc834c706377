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
INSERT INTO dbos.application_versions VALUES ('1dbc05c1-fa77-436b-86b7-d9a39d011f71', '1', 1798547834901, 1798547834901, 'kernelsvm');
INSERT INTO dbos.dbos_migrations VALUES (142);
INSERT INTO dbos.operation_outputs VALUES ('43ca26d4f6894dc8a93a43a46255260c', 1, 'run', 'null', NULL, NULL, 1798547834994, 1798547835061, 'portable_json', 'kernelsvm', 1798547835063);
INSERT INTO dbos.operation_outputs VALUES ('8c475936f74a45c6833b1a32bacde874', 1, 'run', 'null', NULL, NULL, 1798547835093, 1798547835144, 'portable_json', 'kernelsvm', 1798547835145);
INSERT INTO dbos.operation_outputs VALUES ('065d9f1b3c434bbea1f217e445e5176b', 1, 'run', 'null', NULL, NULL, 1798547835174, 1798547835231, 'portable_json', 'kernelsvm', 1798547835232);
INSERT INTO dbos.operation_outputs VALUES ('d7418419d7aa42768eb4e1513bba9940', 1, 'run', 'null', NULL, NULL, 1798547835342, 1798547836367, 'portable_json', 'kernelsvm', 1798547836368);
INSERT INTO dbos.operation_outputs VALUES ('0b1224fd5b454138a609185f0af9f31a', 1, 'run', 'null', NULL, NULL, 1798547836389, 1798547836444, 'portable_json', 'kernelsvm', 1798547836445);
INSERT INTO dbos.queues VALUES ('14afd6d5-f6b6-4ca5-976c-9dda2d054225', 'fits', NULL, 2, NULL, NULL, true, false, 1, 1798547834935, 1798547834921, 'kernelsvm', NULL, NULL, NULL, NULL);
INSERT INTO dbos.queues VALUES ('0454d832-81a6-4c59-8131-ed1ab8d71c2d', 'legs', NULL, 1, NULL, NULL, true, false, 1, 1798547834947, 1798547834946, 'kernelsvm', NULL, NULL, NULL, NULL);
INSERT INTO dbos.workflow_input VALUES ('43ca26d4f6894dc8a93a43a46255260c', '{"namedArgs":{},"positionalArgs":["43ca26d4f6894dc8a93a43a46255260c"]}', 1798547832156);
INSERT INTO dbos.workflow_input VALUES ('8c475936f74a45c6833b1a32bacde874', '{"namedArgs":{},"positionalArgs":["8c475936f74a45c6833b1a32bacde874"]}', 1798547835083);
INSERT INTO dbos.workflow_input VALUES ('065d9f1b3c434bbea1f217e445e5176b', '{"namedArgs":{},"positionalArgs":["065d9f1b3c434bbea1f217e445e5176b"]}', 1798547835163);
INSERT INTO dbos.workflow_input VALUES ('d7418419d7aa42768eb4e1513bba9940', '{"namedArgs":{},"positionalArgs":["d7418419d7aa42768eb4e1513bba9940"]}', 1798547835331);
INSERT INTO dbos.workflow_input VALUES ('0b1224fd5b454138a609185f0af9f31a', '{"namedArgs":{},"positionalArgs":["0b1224fd5b454138a609185f0af9f31a"]}', 1798547836381);
INSERT INTO dbos.workflow_input VALUES ('1473ccb9157344ffb03688ab39f5a3c5', '{"namedArgs":{},"positionalArgs":["1473ccb9157344ffb03688ab39f5a3c5"]}', 1798547839183);
INSERT INTO dbos.workflow_input VALUES ('909be0f7788c44e9b5838af862e15de1', '{"namedArgs":{},"positionalArgs":["909be0f7788c44e9b5838af862e15de1"]}', 1798547839224);
INSERT INTO dbos.workflow_output VALUES ('43ca26d4f6894dc8a93a43a46255260c', 'null', NULL, 1798547835068);
INSERT INTO dbos.workflow_output VALUES ('8c475936f74a45c6833b1a32bacde874', 'null', NULL, 1798547835147);
INSERT INTO dbos.workflow_output VALUES ('065d9f1b3c434bbea1f217e445e5176b', 'null', NULL, 1798547835233);
INSERT INTO dbos.workflow_output VALUES ('d7418419d7aa42768eb4e1513bba9940', 'null', NULL, 1798547836369);
INSERT INTO dbos.workflow_output VALUES ('0b1224fd5b454138a609185f0af9f31a', 'null', NULL, 1798547836446);
INSERT INTO dbos.workflow_status VALUES ('43ca26d4f6894dc8a93a43a46255260c', 'SUCCESS', 'train', NULL, NULL, NULL, NULL, NULL, NULL, '4764b99dc1f64603b3f2bc9a05065185', 1798547832154, 1798547835068, '1', NULL, NULL, NULL, 1, 'fits', NULL, NULL, NULL, 1798547834980, NULL, 0, NULL, NULL, NULL, NULL, 'portable_json', NULL, false, false, 1798547835068, 'null', NULL, NULL, false, 'kernelsvm', 'a77e0b23-d310-46f5-b0bd-78f970ef8daa', NULL, NULL, NULL, NULL, NULL);
INSERT INTO dbos.workflow_status VALUES ('8c475936f74a45c6833b1a32bacde874', 'SUCCESS', 'train', NULL, NULL, NULL, NULL, NULL, NULL, '4764b99dc1f64603b3f2bc9a05065185', 1798547835082, 1798547835147, '1', NULL, NULL, NULL, 1, 'fits', NULL, NULL, NULL, 1798547835088, NULL, 0, NULL, NULL, NULL, NULL, 'portable_json', NULL, false, false, 1798547835147, 'null', NULL, NULL, false, 'kernelsvm', 'ee24900f-3f99-40a2-a3e8-1525c7536450', NULL, NULL, NULL, NULL, NULL);
INSERT INTO dbos.workflow_status VALUES ('065d9f1b3c434bbea1f217e445e5176b', 'SUCCESS', 'train', NULL, NULL, NULL, NULL, NULL, NULL, '4764b99dc1f64603b3f2bc9a05065185', 1798547835162, 1798547835233, '1', NULL, NULL, NULL, 1, 'fits', NULL, NULL, NULL, 1798547835167, NULL, 0, NULL, NULL, NULL, NULL, 'portable_json', NULL, false, false, 1798547835233, 'null', NULL, NULL, false, 'kernelsvm', '9356ef94-4a1f-4f13-9a81-7709fe51f529', NULL, NULL, NULL, NULL, NULL);
INSERT INTO dbos.workflow_status VALUES ('d7418419d7aa42768eb4e1513bba9940', 'SUCCESS', 'train', NULL, NULL, NULL, NULL, NULL, NULL, '4764b99dc1f64603b3f2bc9a05065185', 1798547835330, 1798547836369, '1', NULL, NULL, NULL, 1, 'fits', NULL, NULL, NULL, 1798547835337, NULL, 0, NULL, NULL, NULL, NULL, 'portable_json', NULL, false, false, 1798547836369, 'null', NULL, NULL, false, 'kernelsvm', 'a1e2eaba-29f4-42f8-ab19-fbba58fcf89b', NULL, NULL, NULL, NULL, NULL);
INSERT INTO dbos.workflow_status VALUES ('0b1224fd5b454138a609185f0af9f31a', 'SUCCESS', 'train', NULL, NULL, NULL, NULL, NULL, NULL, '4764b99dc1f64603b3f2bc9a05065185', 1798547836381, 1798547836446, '1', NULL, NULL, NULL, 1, 'fits', NULL, NULL, NULL, 1798547836383, NULL, 0, NULL, NULL, NULL, NULL, 'portable_json', NULL, false, false, 1798547836446, 'null', NULL, NULL, false, 'kernelsvm', '7f57ec1c-8f29-4d7a-bd1c-3b0b3ab8182b', NULL, NULL, NULL, NULL, NULL);
INSERT INTO dbos.workflow_status VALUES ('1473ccb9157344ffb03688ab39f5a3c5', 'CANCELLED', 'train', NULL, NULL, NULL, NULL, NULL, NULL, NULL, 1798547839181, 1798547839210, '1', NULL, NULL, NULL, 0, 'fits', NULL, NULL, NULL, NULL, NULL, 0, NULL, NULL, NULL, NULL, 'portable_json', NULL, false, false, 1798547839210, 'null', NULL, NULL, false, 'kernelsvm', '460b730c-a873-4ca9-8bf5-cf97aa77e814', NULL, NULL, NULL, NULL, NULL);
INSERT INTO dbos.workflow_status VALUES ('909be0f7788c44e9b5838af862e15de1', 'ENQUEUED', 'train', NULL, NULL, NULL, NULL, NULL, NULL, NULL, 1798547839224, 1798547839224, '1', NULL, NULL, NULL, 0, 'fits', NULL, NULL, NULL, NULL, NULL, 0, NULL, NULL, NULL, NULL, 'portable_json', NULL, false, false, NULL, 'null', NULL, NULL, false, 'kernelsvm', '04062260-8640-4be6-b507-1045cd619aab', NULL, NULL, NULL, NULL, NULL);
INSERT INTO public.changes VALUES ('MODELS', 18);
INSERT INTO public.changes VALUES ('JOB_ENDED', 6);
INSERT INTO public.changes VALUES ('JOB_QUEUED', 8);
INSERT INTO public.jobs VALUES ('43ca26d4f6894dc8a93a43a46255260c', 'gate', 'succeeded', 1, '{"input": {"key": "inputs/43ca26d4f6894dc8a93a43a46255260c.joblib", "sha256": "f5ffa2af496834d0f4fa13c1869497e839f1eb4fa8a49f0b1ed234bf2008a4f2", "size_bytes": 861}, "activate": true, "timeout_seconds": 3600}', 1, NULL, '2026-12-29T12:37:12.146Z', '2026-12-29T12:37:15.000Z', '2026-12-29T12:37:15.058Z', 'first', '6e9055ba7873f7c176cfbc31532eed786efc09bb76435dc4983ad960e77463e9');
INSERT INTO public.jobs VALUES ('8c475936f74a45c6833b1a32bacde874', 'gate', 'succeeded', 1, '{"input": {"key": "inputs/8c475936f74a45c6833b1a32bacde874.joblib", "sha256": "a14b7324bb045785e7abe87db07e6a91800d25b0c3206c218de8e66da5a844af", "size_bytes": 867}, "activate": true, "timeout_seconds": 3600}', 2, NULL, '2026-12-29T12:37:15.079Z', '2026-12-29T12:37:15.095Z', '2026-12-29T12:37:15.141Z', 'second', 'cce3469f98628bd6550f48b185da05dcc387c344ccba2c3f8385210891aef511');
INSERT INTO public.jobs VALUES ('0b1224fd5b454138a609185f0af9f31a', 'again', 'succeeded', 1, '{"input": {"key": "inputs/0b1224fd5b454138a609185f0af9f31a.joblib", "sha256": "683269ac3a1e54f2ce0478b492469f43d409c13d7f378dd7276f3d1f1f5116e4", "size_bytes": 873}, "activate": true, "timeout_seconds": 3600}', 1, NULL, '2026-12-29T12:37:16.378Z', '2026-12-29T12:37:16.392Z', '2026-12-29T12:37:16.442Z', 'deleted', '53cbf0e16c4891a65a9c86f3f2d452758a60affdbbd20d3c69dd11f17db68c1b');
INSERT INTO public.jobs VALUES ('065d9f1b3c434bbea1f217e445e5176b', 'gate', 'succeeded', 1, '{"input": {"key": "inputs/065d9f1b3c434bbea1f217e445e5176b.joblib", "sha256": "9801d52d74fdba94879ea780e257ccaa05c29fe913413e9e3379e523e99bfd58", "size_bytes": 879}, "activate": false, "timeout_seconds": 3600}', 3, NULL, '2026-12-29T12:37:15.160Z', '2026-12-29T12:37:15.177Z', '2026-12-29T12:37:15.228Z', 'inactive', 'e4783acb5da6603a210b0ea60c870e2ffa2c1edc6f6ff1d7ac330a73472cff99');
INSERT INTO public.jobs VALUES ('d7418419d7aa42768eb4e1513bba9940', 'gate', 'failed', 0.7696210054451397, '{"input": {"key": "inputs/d7418419d7aa42768eb4e1513bba9940.joblib", "sha256": "8cecb516f13fc8a3b2a83b815eae1e32639870aa6740a282d30a8d87728250b3", "size_bytes": 96826}, "activate": true, "timeout_seconds": 1}', NULL, '{"kind": "invalid", "code": "timed_out", "message": "The fit was stopped after timeout_seconds (1). Allow it more time, lower C, scale the columns, or send fewer rows.", "errors": [["timeout_seconds", "The fit was stopped after timeout_seconds (1). Allow it more time, lower C, scale the columns, or send fewer rows."]]}', '2026-12-29T12:37:15.328Z', '2026-12-29T12:37:15.345Z', '2026-12-29T12:37:16.363Z', NULL, NULL);
INSERT INTO public.jobs VALUES ('1473ccb9157344ffb03688ab39f5a3c5', 'gate', 'cancelled', 0, '{"input": {"key": "inputs/1473ccb9157344ffb03688ab39f5a3c5.joblib", "sha256": "d5f38c802d62ef9b184233c51974a01d36c5c17b3be2183a6e5a62e1d3417523", "size_bytes": 885}, "activate": true, "timeout_seconds": 3600}', NULL, '{"kind": "conflict", "code": "cancelled", "message": "The job was cancelled.", "errors": []}', '2026-12-29T12:37:19.173Z', NULL, '2026-12-29T12:37:19.201Z', 'cancelled', '048ddb955dfc20ac66bcebd8dd87e62f1edd369499a9d2a2af4f0be542d1f486');
INSERT INTO public.jobs VALUES ('909be0f7788c44e9b5838af862e15de1', 'again', 'queued', 0, '{"input": {"key": "inputs/909be0f7788c44e9b5838af862e15de1.joblib", "sha256": "4acb41fdb8a5886700541cefb794c63517227c4ba23bb82285f569c6661c8970", "size_bytes": 867}, "activate": true, "timeout_seconds": 3600}', NULL, NULL, '2026-12-29T12:37:19.221Z', NULL, NULL, 'queued', '1c73588bd9e6ab38ee15d4c3b9ef2c53c5b74c3ad9661aa773787a0bd5732dab');
INSERT INTO public.kernelsvm_migrations VALUES ('003');
INSERT INTO public.loose_files VALUES ('inputs/43ca26d4f6894dc8a93a43a46255260c.joblib', '43ca26d4f6894dc8a93a43a46255260c', '2026-12-29T12:37:12.139Z');
INSERT INTO public.loose_files VALUES ('inputs/8c475936f74a45c6833b1a32bacde874.joblib', '8c475936f74a45c6833b1a32bacde874', '2026-12-29T12:37:15.076Z');
INSERT INTO public.loose_files VALUES ('inputs/065d9f1b3c434bbea1f217e445e5176b.joblib', '065d9f1b3c434bbea1f217e445e5176b', '2026-12-29T12:37:15.156Z');
INSERT INTO public.loose_files VALUES ('inputs/d7418419d7aa42768eb4e1513bba9940.joblib', 'd7418419d7aa42768eb4e1513bba9940', '2026-12-29T12:37:15.324Z');
INSERT INTO public.loose_files VALUES ('artifacts/gate-1123f42885a64ac5a1778bc17b5aa743.joblib', 'd7418419d7aa42768eb4e1513bba9940', '2026-12-29T12:37:15.346Z');
INSERT INTO public.loose_files VALUES ('inputs/0b1224fd5b454138a609185f0af9f31a.joblib', '0b1224fd5b454138a609185f0af9f31a', '2026-12-29T12:37:16.375Z');
INSERT INTO public.loose_files VALUES ('artifacts/again-27b95ae2dae44db59be58a6b219db9ef.joblib', NULL, '2026-12-29T12:37:16.455Z');
INSERT INTO public.loose_files VALUES ('inputs/1473ccb9157344ffb03688ab39f5a3c5.joblib', '1473ccb9157344ffb03688ab39f5a3c5', '2026-12-29T12:37:19.166Z');
INSERT INTO public.loose_files VALUES ('inputs/909be0f7788c44e9b5838af862e15de1.joblib', '909be0f7788c44e9b5838af862e15de1', '2026-12-29T12:37:19.218Z');
INSERT INTO public.model_aliases VALUES ('gate', 'production', 1, '2026-12-29T12:37:15.249Z');
INSERT INTO public.model_aliases VALUES ('gate', 'candidate', 3, '2026-12-29T12:37:15.297Z');
INSERT INTO public.model_versions VALUES ('gate', 1, '43ca26d4f6894dc8a93a43a46255260c', 'artifacts/gate-c586d861a04e483ab88dab6b580109be.joblib', 'dc56e4ee251379205b752f11b0ce22500088ab348120f8025d2955be3fb1e282', 2477, '{"task": "classification", "kernel": {"type": "rbf", "gamma": 0.5000000000000001}, "C": 1000.0, "nu": null, "epsilon": null, "probability": false, "scale": "standard", "classes": ["first-False", "first-True"], "n_features": 2, "n_support_vectors": 6, "n_samples": 6, "metrics": {"train": {"accuracy": 1.0, "balanced_accuracy": 1.0, "macro_f1": 1.0, "classes": ["first-False", "first-True"], "f1": [1.0, 1.0], "confusion_matrix": [[3, 0], [0, 3]]}}, "solver": {"name": "block", "converged": true, "iterations": 15, "seconds": 0.011300080999717466, "kkt_gap": 0.0006393663828394569, "dual_objective": -3.8374886277816422, "duality_gap": 0.6442155745900213, "margin": 0.7219213513266531, "peak_memory_bytes": 116649984}, "tuning": null, "bias": 0.24082362610869104, "weights": null, "warnings": [], "columns": [{"name": null, "position": 0, "type": "number"}, {"name": null, "position": 1, "type": "number"}]}', '2026-12-29T12:37:15.044Z', true);
INSERT INTO public.model_versions VALUES ('gate', 2, '8c475936f74a45c6833b1a32bacde874', 'artifacts/gate-700c96cd20db4aa795e498fe41cb6fb9.joblib', 'e291bf2e26022d505edcac2c327ee5412484ef9e53db70fabcdbb2535fde157c', 2477, '{"task": "classification", "kernel": {"type": "rbf", "gamma": 0.5000000000000001}, "C": 1000.0, "nu": null, "epsilon": null, "probability": false, "scale": "standard", "classes": ["second-False", "second-True"], "n_features": 2, "n_support_vectors": 6, "n_samples": 6, "metrics": {"train": {"accuracy": 1.0, "balanced_accuracy": 1.0, "macro_f1": 1.0, "classes": ["second-False", "second-True"], "f1": [1.0, 1.0], "confusion_matrix": [[3, 0], [0, 3]]}}, "solver": {"name": "block", "converged": true, "iterations": 15, "seconds": 0.006329483001536573, "kkt_gap": 0.0006393663828394569, "dual_objective": -3.8374886277816422, "duality_gap": 0.6442155745900213, "margin": 0.7219213513266531, "peak_memory_bytes": 116649984}, "tuning": null, "bias": 0.24082362610869104, "weights": null, "warnings": [], "columns": [{"name": null, "position": 0, "type": "number"}, {"name": null, "position": 1, "type": "number"}]}', '2026-12-29T12:37:15.130Z', true);
INSERT INTO public.model_versions VALUES ('gate', 3, '065d9f1b3c434bbea1f217e445e5176b', 'artifacts/gate-7ed715209ab44a9b8b4aacd8dbcc6a08.joblib', '2f6a1613ac52a5f6cd0de660803cb5214d165ee74d6030be8e42aededc2e9d72', 2477, '{"task": "classification", "kernel": {"type": "rbf", "gamma": 0.5000000000000001}, "C": 1000.0, "nu": null, "epsilon": null, "probability": false, "scale": "standard", "classes": ["inactive-False", "inactive-True"], "n_features": 2, "n_support_vectors": 6, "n_samples": 6, "metrics": {"train": {"accuracy": 1.0, "balanced_accuracy": 1.0, "macro_f1": 1.0, "classes": ["inactive-False", "inactive-True"], "f1": [1.0, 1.0], "confusion_matrix": [[3, 0], [0, 3]]}}, "solver": {"name": "block", "converged": true, "iterations": 15, "seconds": 0.011138417999973171, "kkt_gap": 0.0006393663828394569, "dual_objective": -3.8374886277816422, "duality_gap": 0.6442155745900213, "margin": 0.7219213513266531, "peak_memory_bytes": 116649984}, "tuning": null, "bias": 0.24082362610869104, "weights": null, "warnings": [], "columns": [{"name": null, "position": 0, "type": "number"}, {"name": null, "position": 1, "type": "number"}]}', '2026-12-29T12:37:15.219Z', false);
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
