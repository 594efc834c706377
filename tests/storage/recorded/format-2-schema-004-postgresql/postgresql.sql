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
CREATE TABLE public.collection_files (
    key text NOT NULL,
    collection text NOT NULL,
    role text NOT NULL,
    sha256 text NOT NULL,
    size_bytes bigint NOT NULL,
    place bigint,
    n_rows integer,
    n_live integer,
    live bytea,
    job_id text,
    since text
);
CREATE TABLE public.collections (
    name text NOT NULL,
    job_id text NOT NULL,
    card json NOT NULL,
    asked_at text NOT NULL,
    created_at text NOT NULL,
    updated_at text NOT NULL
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
    fingerprint text,
    kind text DEFAULT 'train'::text NOT NULL,
    outcome json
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
INSERT INTO dbos.application_versions VALUES ('a2553609-dec5-45c7-b2cf-c26795a05ac3', '1', 1798626306836, 1798626306836, 'kernelsvm');
INSERT INTO dbos.dbos_migrations VALUES (142);
INSERT INTO dbos.operation_outputs VALUES ('59a864cc49474824ad1657746bdd94e9', 1, 'run', 'null', NULL, NULL, 1798626307904, 1798626307981, 'portable_json', 'kernelsvm', 1798626307984);
INSERT INTO dbos.operation_outputs VALUES ('00d3e1bbc60a4aa28be310c539b72e28', 1, 'run', 'null', NULL, NULL, 1798626308068, 1798626308128, 'portable_json', 'kernelsvm', 1798626308129);
INSERT INTO dbos.operation_outputs VALUES ('7b8ce7307f4445138ce92ddc13279095', 1, 'run', 'null', NULL, NULL, 1798626308168, 1798626308222, 'portable_json', 'kernelsvm', 1798626308223);
INSERT INTO dbos.operation_outputs VALUES ('d6c7d6671ac54b8aa767f4049820ab4e', 1, 'run', 'null', NULL, NULL, 1798626308307, 1798626309348, 'portable_json', 'kernelsvm', 1798626309349);
INSERT INTO dbos.operation_outputs VALUES ('4c5a9f8a64fa44f898b3a31a2ab0a527', 1, 'run', 'null', NULL, NULL, 1798626309391, 1798626309450, 'portable_json', 'kernelsvm', 1798626309451);
INSERT INTO dbos.operation_outputs VALUES ('ebea01d4b6654f39b0a92566bc879c54', 1, 'run', 'null', NULL, NULL, 1798626309519, 1798626309584, 'portable_json', 'kernelsvm', 1798626309586);
INSERT INTO dbos.operation_outputs VALUES ('88c89559218a4004b0c76d95cb142e75', 1, 'run', 'null', NULL, NULL, 1798626309710, 1798626309769, 'portable_json', 'kernelsvm', 1798626309770);
INSERT INTO dbos.operation_outputs VALUES ('1f6fca0840e44134a86940f9ece3e687', 1, 'run', 'null', NULL, NULL, 1798626309822, 1798626309902, 'portable_json', 'kernelsvm', 1798626309903);
INSERT INTO dbos.operation_outputs VALUES ('7ae46d4fdb554d2bb3837233ed4de7e2', 1, 'run', 'null', NULL, NULL, 1798626309982, 1798626310066, 'portable_json', 'kernelsvm', 1798626310068);
INSERT INTO dbos.operation_outputs VALUES ('5db51d6889f24fd4ae358c5e7b7acdfe', 1, 'run', 'null', NULL, NULL, 1798626310121, 1798626310181, 'portable_json', 'kernelsvm', 1798626310182);
INSERT INTO dbos.operation_outputs VALUES ('d6c45d392a1344a6b276d074428c7e82', 1, 'run', 'null', NULL, NULL, 1798626310320, 1798626310397, 'portable_json', 'kernelsvm', 1798626310399);
INSERT INTO dbos.operation_outputs VALUES ('34c5acd42a114dd1a2b7c667e128a510', 1, 'run', 'null', NULL, NULL, 1798626310451, 1798626310510, 'portable_json', 'kernelsvm', 1798626310511);
INSERT INTO dbos.operation_outputs VALUES ('fd63a169a3fc4122a8fd7170588816b5', 1, 'run', 'null', NULL, NULL, 1798626310579, 1798626310642, 'portable_json', 'kernelsvm', 1798626310643);
INSERT INTO dbos.queues VALUES ('ef96cc27-ff09-4766-babf-a6965fd68402', 'fits', NULL, 2, NULL, NULL, true, false, 1, 1798626306883, 1798626306853, 'kernelsvm', NULL, NULL, NULL, NULL);
INSERT INTO dbos.queues VALUES ('5f58821a-51c6-413f-96d5-2528ee60d986', 'quick_fits', NULL, 2, NULL, NULL, true, false, 1, 1798626306895, 1798626306894, 'kernelsvm', NULL, NULL, NULL, NULL);
INSERT INTO dbos.queues VALUES ('518755ec-27bc-4fe8-9573-aa83fb64fab6', 'legs', NULL, 1, NULL, NULL, true, false, 1, 1798626306900, 1798626306899, 'kernelsvm', NULL, NULL, NULL, NULL);
INSERT INTO dbos.workflow_input VALUES ('59a864cc49474824ad1657746bdd94e9', '{"namedArgs":{},"positionalArgs":["59a864cc49474824ad1657746bdd94e9"]}', 1798626303293);
INSERT INTO dbos.workflow_input VALUES ('00d3e1bbc60a4aa28be310c539b72e28', '{"namedArgs":{},"positionalArgs":["00d3e1bbc60a4aa28be310c539b72e28"]}', 1798626308045);
INSERT INTO dbos.workflow_input VALUES ('7b8ce7307f4445138ce92ddc13279095', '{"namedArgs":{},"positionalArgs":["7b8ce7307f4445138ce92ddc13279095"]}', 1798626308152);
INSERT INTO dbos.workflow_input VALUES ('d6c7d6671ac54b8aa767f4049820ab4e', '{"namedArgs":{},"positionalArgs":["d6c7d6671ac54b8aa767f4049820ab4e"]}', 1798626308291);
INSERT INTO dbos.workflow_input VALUES ('4c5a9f8a64fa44f898b3a31a2ab0a527', '{"namedArgs":{},"positionalArgs":["4c5a9f8a64fa44f898b3a31a2ab0a527"]}', 1798626309371);
INSERT INTO dbos.workflow_input VALUES ('ebea01d4b6654f39b0a92566bc879c54', '{"namedArgs":{},"positionalArgs":["ebea01d4b6654f39b0a92566bc879c54"]}', 1798626309504);
INSERT INTO dbos.workflow_input VALUES ('88c89559218a4004b0c76d95cb142e75', '{"namedArgs":{},"positionalArgs":["88c89559218a4004b0c76d95cb142e75"]}', 1798626309694);
INSERT INTO dbos.workflow_input VALUES ('1f6fca0840e44134a86940f9ece3e687', '{"namedArgs":{},"positionalArgs":["1f6fca0840e44134a86940f9ece3e687"]}', 1798626309805);
INSERT INTO dbos.workflow_input VALUES ('7ae46d4fdb554d2bb3837233ed4de7e2', '{"namedArgs":{},"positionalArgs":["7ae46d4fdb554d2bb3837233ed4de7e2"]}', 1798626309962);
INSERT INTO dbos.workflow_input VALUES ('5db51d6889f24fd4ae358c5e7b7acdfe', '{"namedArgs":{},"positionalArgs":["5db51d6889f24fd4ae358c5e7b7acdfe"]}', 1798626310105);
INSERT INTO dbos.workflow_input VALUES ('d6c45d392a1344a6b276d074428c7e82', '{"namedArgs":{},"positionalArgs":["d6c45d392a1344a6b276d074428c7e82"]}', 1798626310300);
INSERT INTO dbos.workflow_input VALUES ('34c5acd42a114dd1a2b7c667e128a510', '{"namedArgs":{},"positionalArgs":["34c5acd42a114dd1a2b7c667e128a510"]}', 1798626310435);
INSERT INTO dbos.workflow_input VALUES ('fd63a169a3fc4122a8fd7170588816b5', '{"namedArgs":{},"positionalArgs":["fd63a169a3fc4122a8fd7170588816b5"]}', 1798626310560);
INSERT INTO dbos.workflow_input VALUES ('606ef4c9098e4261a580ea353cb85104', '{"namedArgs":{},"positionalArgs":["606ef4c9098e4261a580ea353cb85104"]}', 1798626314074);
INSERT INTO dbos.workflow_input VALUES ('8f2a2b5d6b73470d8adcbffdad82a185', '{"namedArgs":{},"positionalArgs":["8f2a2b5d6b73470d8adcbffdad82a185"]}', 1798626314128);
INSERT INTO dbos.workflow_input VALUES ('26a17da8ae384a7da0db286ce6bc83d0', '{"namedArgs":{},"positionalArgs":["26a17da8ae384a7da0db286ce6bc83d0"]}', 1798626314154);
INSERT INTO dbos.workflow_output VALUES ('59a864cc49474824ad1657746bdd94e9', 'null', NULL, 1798626307990);
INSERT INTO dbos.workflow_output VALUES ('00d3e1bbc60a4aa28be310c539b72e28', 'null', NULL, 1798626308131);
INSERT INTO dbos.workflow_output VALUES ('7b8ce7307f4445138ce92ddc13279095', 'null', NULL, 1798626308224);
INSERT INTO dbos.workflow_output VALUES ('d6c7d6671ac54b8aa767f4049820ab4e', 'null', NULL, 1798626309351);
INSERT INTO dbos.workflow_output VALUES ('4c5a9f8a64fa44f898b3a31a2ab0a527', 'null', NULL, 1798626309460);
INSERT INTO dbos.workflow_output VALUES ('ebea01d4b6654f39b0a92566bc879c54', 'null', NULL, 1798626309588);
INSERT INTO dbos.workflow_output VALUES ('88c89559218a4004b0c76d95cb142e75', 'null', NULL, 1798626309771);
INSERT INTO dbos.workflow_output VALUES ('1f6fca0840e44134a86940f9ece3e687', 'null', NULL, 1798626309905);
INSERT INTO dbos.workflow_output VALUES ('7ae46d4fdb554d2bb3837233ed4de7e2', 'null', NULL, 1798626310069);
INSERT INTO dbos.workflow_output VALUES ('5db51d6889f24fd4ae358c5e7b7acdfe', 'null', NULL, 1798626310183);
INSERT INTO dbos.workflow_output VALUES ('d6c45d392a1344a6b276d074428c7e82', 'null', NULL, 1798626310400);
INSERT INTO dbos.workflow_output VALUES ('34c5acd42a114dd1a2b7c667e128a510', 'null', NULL, 1798626310513);
INSERT INTO dbos.workflow_output VALUES ('fd63a169a3fc4122a8fd7170588816b5', 'null', NULL, 1798626310645);
INSERT INTO dbos.workflow_status VALUES ('59a864cc49474824ad1657746bdd94e9', 'SUCCESS', 'train', NULL, NULL, NULL, NULL, NULL, NULL, '88a7b1f1571a4904a49f2fdc86704a2c', 1798626303292, 1798626307990, '1', NULL, NULL, NULL, 1, 'quick_fits', NULL, NULL, NULL, 1798626307885, NULL, 0, NULL, NULL, NULL, NULL, 'portable_json', NULL, false, false, 1798626307990, 'null', NULL, NULL, false, 'kernelsvm', '763c7b31-ae43-4be0-8bcc-38ada7529377', NULL, NULL, NULL, NULL, NULL);
INSERT INTO dbos.workflow_status VALUES ('00d3e1bbc60a4aa28be310c539b72e28', 'SUCCESS', 'train', NULL, NULL, NULL, NULL, NULL, NULL, '88a7b1f1571a4904a49f2fdc86704a2c', 1798626308044, 1798626308131, '1', NULL, NULL, NULL, 1, 'quick_fits', NULL, NULL, NULL, 1798626308057, NULL, 0, NULL, NULL, NULL, NULL, 'portable_json', NULL, false, false, 1798626308131, 'null', NULL, NULL, false, 'kernelsvm', 'd5dbe7a9-92a4-45cf-be34-79eb4da8931e', NULL, NULL, NULL, NULL, NULL);
INSERT INTO dbos.workflow_status VALUES ('7b8ce7307f4445138ce92ddc13279095', 'SUCCESS', 'train', NULL, NULL, NULL, NULL, NULL, NULL, '88a7b1f1571a4904a49f2fdc86704a2c', 1798626308151, 1798626308224, '1', NULL, NULL, NULL, 1, 'quick_fits', NULL, NULL, NULL, 1798626308162, NULL, 0, NULL, NULL, NULL, NULL, 'portable_json', NULL, false, false, 1798626308224, 'null', NULL, NULL, false, 'kernelsvm', '12dc44a4-0fdc-452a-bbfd-e5156859ce0b', NULL, NULL, NULL, NULL, NULL);
INSERT INTO dbos.workflow_status VALUES ('d6c7d6671ac54b8aa767f4049820ab4e', 'SUCCESS', 'train', NULL, NULL, NULL, NULL, NULL, NULL, '88a7b1f1571a4904a49f2fdc86704a2c', 1798626308290, 1798626309351, '1', NULL, NULL, NULL, 1, 'fits', NULL, NULL, NULL, 1798626308300, NULL, 0, NULL, NULL, NULL, NULL, 'portable_json', NULL, false, false, 1798626309351, 'null', NULL, NULL, false, 'kernelsvm', '6fb4d733-0bbf-428f-89aa-db8203c33311', NULL, NULL, NULL, NULL, NULL);
INSERT INTO dbos.workflow_status VALUES ('4c5a9f8a64fa44f898b3a31a2ab0a527', 'SUCCESS', 'train', NULL, NULL, NULL, NULL, NULL, NULL, '88a7b1f1571a4904a49f2fdc86704a2c', 1798626309370, 1798626309460, '1', NULL, NULL, NULL, 1, 'quick_fits', NULL, NULL, NULL, 1798626309381, NULL, 0, NULL, NULL, NULL, NULL, 'portable_json', NULL, false, false, 1798626309460, 'null', NULL, NULL, false, 'kernelsvm', '815c8ea7-b4a2-4663-80c0-02495d4f4206', NULL, NULL, NULL, NULL, NULL);
INSERT INTO dbos.workflow_status VALUES ('ebea01d4b6654f39b0a92566bc879c54', 'SUCCESS', 'train', NULL, NULL, NULL, NULL, NULL, NULL, '88a7b1f1571a4904a49f2fdc86704a2c', 1798626309503, 1798626309588, '1', NULL, NULL, NULL, 1, 'quick_fits', NULL, NULL, NULL, 1798626309514, NULL, 0, NULL, NULL, NULL, NULL, 'portable_json', NULL, false, false, 1798626309588, 'null', NULL, NULL, false, 'kernelsvm', '1885fd9c-ac30-46e2-b638-9a75c742af33', NULL, NULL, NULL, NULL, NULL);
INSERT INTO dbos.workflow_status VALUES ('88c89559218a4004b0c76d95cb142e75', 'SUCCESS', 'train', NULL, NULL, NULL, NULL, NULL, NULL, '88a7b1f1571a4904a49f2fdc86704a2c', 1798626309693, 1798626309771, '1', NULL, NULL, NULL, 1, 'quick_fits', NULL, NULL, NULL, 1798626309704, NULL, 0, NULL, NULL, NULL, NULL, 'portable_json', NULL, false, false, 1798626309771, 'null', NULL, NULL, false, 'kernelsvm', '8de0d7ff-5a1e-4547-b43f-b5002a4ee892', NULL, NULL, NULL, NULL, NULL);
INSERT INTO dbos.workflow_status VALUES ('1f6fca0840e44134a86940f9ece3e687', 'SUCCESS', 'train', NULL, NULL, NULL, NULL, NULL, NULL, '88a7b1f1571a4904a49f2fdc86704a2c', 1798626309805, 1798626309905, '1', NULL, NULL, NULL, 1, 'quick_fits', NULL, NULL, NULL, 1798626309814, NULL, 0, NULL, NULL, NULL, NULL, 'portable_json', NULL, false, false, 1798626309905, 'null', NULL, NULL, false, 'kernelsvm', '1c8e0054-bddc-4a17-b93b-d2175131bf5c', NULL, NULL, NULL, NULL, NULL);
INSERT INTO dbos.workflow_status VALUES ('7ae46d4fdb554d2bb3837233ed4de7e2', 'SUCCESS', 'train', NULL, NULL, NULL, NULL, NULL, NULL, '88a7b1f1571a4904a49f2fdc86704a2c', 1798626309962, 1798626310069, '1', NULL, NULL, NULL, 1, 'quick_fits', NULL, NULL, NULL, 1798626309973, NULL, 0, NULL, NULL, NULL, NULL, 'portable_json', NULL, false, false, 1798626310069, 'null', NULL, NULL, false, 'kernelsvm', '802840dc-4b90-406f-91a6-7e511eb67ada', NULL, NULL, NULL, NULL, NULL);
INSERT INTO dbos.workflow_status VALUES ('5db51d6889f24fd4ae358c5e7b7acdfe', 'SUCCESS', 'train', NULL, NULL, NULL, NULL, NULL, NULL, '88a7b1f1571a4904a49f2fdc86704a2c', 1798626310104, 1798626310183, '1', NULL, NULL, NULL, 1, 'quick_fits', NULL, NULL, NULL, 1798626310114, NULL, 0, NULL, NULL, NULL, NULL, 'portable_json', NULL, false, false, 1798626310183, 'null', NULL, NULL, false, 'kernelsvm', '4888376a-912e-405d-81b0-2d6094c0e86f', NULL, NULL, NULL, NULL, NULL);
INSERT INTO dbos.workflow_status VALUES ('d6c45d392a1344a6b276d074428c7e82', 'SUCCESS', 'train', NULL, NULL, NULL, NULL, NULL, NULL, '88a7b1f1571a4904a49f2fdc86704a2c', 1798626310300, 1798626310400, '1', NULL, NULL, NULL, 1, 'quick_fits', NULL, NULL, NULL, 1798626310312, NULL, 0, NULL, NULL, NULL, NULL, 'portable_json', NULL, false, false, 1798626310400, 'null', NULL, NULL, false, 'kernelsvm', '4691601a-0dcc-4959-85cd-b11d67dab5f2', NULL, NULL, NULL, NULL, NULL);
INSERT INTO dbos.workflow_status VALUES ('34c5acd42a114dd1a2b7c667e128a510', 'SUCCESS', 'train', NULL, NULL, NULL, NULL, NULL, NULL, '88a7b1f1571a4904a49f2fdc86704a2c', 1798626310435, 1798626310513, '1', NULL, NULL, NULL, 1, 'quick_fits', NULL, NULL, NULL, 1798626310445, NULL, 0, NULL, NULL, NULL, NULL, 'portable_json', NULL, false, false, 1798626310513, 'null', NULL, NULL, false, 'kernelsvm', '1f316682-ad3c-4f32-999e-4882f1348792', NULL, NULL, NULL, NULL, NULL);
INSERT INTO dbos.workflow_status VALUES ('fd63a169a3fc4122a8fd7170588816b5', 'SUCCESS', 'train', NULL, NULL, NULL, NULL, NULL, NULL, '88a7b1f1571a4904a49f2fdc86704a2c', 1798626310560, 1798626310645, '1', NULL, NULL, NULL, 1, 'quick_fits', NULL, NULL, NULL, 1798626310571, NULL, 0, NULL, NULL, NULL, NULL, 'portable_json', NULL, false, false, 1798626310645, 'null', NULL, NULL, false, 'kernelsvm', '6b88722d-b35a-4f5a-a71c-be4425b73c1c', NULL, NULL, NULL, NULL, NULL);
INSERT INTO dbos.workflow_status VALUES ('606ef4c9098e4261a580ea353cb85104', 'CANCELLED', 'train', NULL, NULL, NULL, NULL, NULL, NULL, NULL, 1798626314072, 1798626314109, '1', NULL, NULL, NULL, 0, 'quick_fits', NULL, NULL, NULL, NULL, NULL, 0, NULL, NULL, NULL, NULL, 'portable_json', NULL, false, false, 1798626314109, 'null', NULL, NULL, false, 'kernelsvm', '3822c398-137e-4446-8f94-e02a718ed2af', NULL, NULL, NULL, NULL, NULL);
INSERT INTO dbos.workflow_status VALUES ('8f2a2b5d6b73470d8adcbffdad82a185', 'ENQUEUED', 'train', NULL, NULL, NULL, NULL, NULL, NULL, NULL, 1798626314127, 1798626314127, '1', NULL, NULL, NULL, 0, 'quick_fits', NULL, NULL, NULL, NULL, NULL, 0, NULL, NULL, NULL, NULL, 'portable_json', NULL, false, false, NULL, 'null', NULL, NULL, false, 'kernelsvm', '302ca507-0fde-4f41-864d-7aa6d650a403', NULL, NULL, NULL, NULL, NULL);
INSERT INTO dbos.workflow_status VALUES ('26a17da8ae384a7da0db286ce6bc83d0', 'ENQUEUED', 'train', NULL, NULL, NULL, NULL, NULL, NULL, NULL, 1798626314154, 1798626314154, '1', NULL, NULL, NULL, 0, 'quick_fits', NULL, NULL, NULL, NULL, NULL, 0, NULL, NULL, NULL, NULL, 'portable_json', NULL, false, false, NULL, 'null', NULL, NULL, false, 'kernelsvm', '000cbcd4-8c22-4712-a0c6-12bf672a3a79', NULL, NULL, NULL, NULL, NULL);
INSERT INTO public.changes VALUES ('MODELS', 46);
INSERT INTO public.changes VALUES ('JOB_ENDED', 14);
INSERT INTO public.changes VALUES ('JOB_QUEUED', 17);
INSERT INTO public.collection_files VALUES ('collections/mixed-85f3ce7e0cd8437dad0bdd4e1552458c.joblib', 'mixed', 'definition', '065940c337424b52394c45c83600199cc03e0b2c12133e945288464b7ef69b84', 1729, NULL, NULL, NULL, NULL, NULL, NULL);
INSERT INTO public.collection_files VALUES ('collections/mixed-da5c962bbab84b83ac34a658bfce9bff.joblib', 'mixed', 'segment', '53f8ae0e1dd09fff9c90ff00a0961ce611dad15faaab9ef9c8b83d4215bb92a7', 3635, 1, 2, 2, NULL, NULL, NULL);
INSERT INTO public.collection_files VALUES ('collections/mixed-46f8fb13fb654f0e93b0ed614b308069.joblib', 'mixed', 'segment', '28d060365a8afd07887019482d210581a6a4e4209f611fc316d4e4a40b1a9a2d', 4595, 0, 6, 4, '\x7801bb020000d500d5', NULL, '2026-12-30T10:25:09.654Z');
INSERT INTO public.collection_files VALUES ('collections/mixed-1805162752dd4fb5956d253c74f9756d.joblib', 'mixed', 'duplicates', 'fa25e049575067654185e3b0ca58ccbfca2c598580a461865b046a116cf2196c', 915, NULL, NULL, NULL, NULL, '88c89559218a4004b0c76d95cb142e75', NULL);
INSERT INTO public.collection_files VALUES ('collections/screened-7cf00150b46a419f80c0ec7d0d6d0df5.joblib', 'screened', 'definition', '33fa8a9da3f3eef845ab5c885f447a82399c86a73c1eabfabd3a63ad9ea1e187', 1885, NULL, NULL, NULL, NULL, NULL, NULL);
INSERT INTO public.collection_files VALUES ('collections/screened-10515e1a2808476cb3fa7e42e223ec07.joblib', 'screened', 'segment', 'f207d0e7d35afa2eb4642c1e54c7c1f3a2351ad153dc213fbdf41be825a8cde4', 2211, 1, 2, 2, NULL, NULL, NULL);
INSERT INTO public.collection_files VALUES ('collections/screened-678e97665eef4202a038afd70b0af600.joblib', 'screened', 'segment', 'ed00a07d0faf7b11e16cadc29aba4dc8ebb9421ff77e99190ddd281377c09361', 2595, 0, 6, 4, '\x7801bb020000d500d5', NULL, '2026-12-30T10:25:09.927Z');
INSERT INTO public.collection_files VALUES ('collections/screened-b92a8fd7cc5247f6a9c0113c1c9d4dc5.joblib', 'screened', 'duplicates', '661450e8d298bad1254f1c5747d1ae6dc0ee0a18b5b388ca653d207dff1a8c3d', 915, NULL, NULL, NULL, NULL, '7ae46d4fdb554d2bb3837233ed4de7e2', NULL);
INSERT INTO public.collection_files VALUES ('collections/strings-3f6e71c539ac4af0b9bf5ce513f6d2b0.joblib', 'strings', 'definition', '4138e7638f8ccae05b6556c5bed804c4242f01020a77010d02e204342dc4b35b', 1117, NULL, NULL, NULL, NULL, NULL, NULL);
INSERT INTO public.collection_files VALUES ('collections/strings-19c92fe3c9f94baa97873f7d12b61abe.joblib', 'strings', 'segment', '666da90bcc563cbb72dbb621f7b5bd22bfeb3b70055f396ca442d50426eea5cc', 1251, 1, 2, 2, NULL, NULL, NULL);
INSERT INTO public.collection_files VALUES ('collections/strings-399e750a0a2546a9b94b38787be83d06.joblib', 'strings', 'segment', '07c006ac269879076a21727a1b191e78b87ff5b66b00b7d88ff30a48494f17e5', 1379, 0, 6, 4, '\x7801bb020000d500d5', NULL, '2026-12-30T10:25:10.254Z');
INSERT INTO public.collection_files VALUES ('collections/strings-a230a154c20049beb71a8deb683de325.joblib', 'strings', 'duplicates', '661450e8d298bad1254f1c5747d1ae6dc0ee0a18b5b388ca653d207dff1a8c3d', 915, NULL, NULL, NULL, NULL, 'd6c45d392a1344a6b276d074428c7e82', NULL);
INSERT INTO public.collection_files VALUES ('collections/of-a-model-732cdc7a1ad34f7bb1d0da521c10544d.joblib', 'of-a-model', 'definition', 'cdd71df57bc5d2bc3260b3f40d083c78612941d84c409db63187d8926acc2894', 893, NULL, NULL, NULL, NULL, NULL, NULL);
INSERT INTO public.collection_files VALUES ('collections/of-a-model-c3712a90a7594e4c826a5053ad89cce4.joblib', 'of-a-model', 'segment', 'cd4fd669b7289be240c8e6a9ac3f0c1d178c93b7b6dd1eb96f4dc1e28a287c57', 1123, 1, 2, 2, NULL, NULL, NULL);
INSERT INTO public.collection_files VALUES ('collections/of-a-model-7f52913dea414fa38a3ce1fd7580a6cd.joblib', 'of-a-model', 'segment', 'ebbf4f8ac9785f03812722f43bd1b2f27729cf298188be71d7585a1d3b99cc25', 1187, 0, 6, 4, '\x7801bb020000d500d5', NULL, '2026-12-30T10:25:10.530Z');
INSERT INTO public.collection_files VALUES ('collections/of-a-model-02fb0c4db5024a98994ae1b4fb9693f7.joblib', 'of-a-model', 'duplicates', '661450e8d298bad1254f1c5747d1ae6dc0ee0a18b5b388ca653d207dff1a8c3d', 915, NULL, NULL, NULL, NULL, 'fd63a169a3fc4122a8fd7170588816b5', NULL);
INSERT INTO public.collections VALUES ('of-a-model', '34c5acd42a114dd1a2b7c667e128a510', '{"kernel": {"type": "rbf", "gamma": 0.5000000000000001}, "scale": "standard", "id": null, "keep": [], "columns": [{"name": null, "position": 0, "type": "number"}, {"name": null, "position": 1, "type": "number"}], "model": "gate:1", "warnings": []}', '2026-12-30T10:25:10.432Z', '2026-12-30T10:25:10.483Z', '2026-12-30T10:25:10.542Z');
INSERT INTO public.collections VALUES ('screened', '1f6fca0840e44134a86940f9ece3e687', '{"kernel": {"type": "rbf", "gamma": 0.2285714285714287}, "scale": "standard", "id": null, "keep": [], "columns": [{"name": "town", "position": 0, "type": "category"}, {"name": "rooms", "position": 1, "type": "number"}, {"name": "lift", "position": 2, "type": "boolean"}, {"name": "sold", "position": 3, "type": "date", "features": ["days"], "reading": {"date_order": null, "short_years": [1937, 2036], "utc_offset": "+00:00"}}, {"name": "at", "position": 4, "type": "time", "features": ["day_sin", "day_cos"], "reading": {"utc_offset": "+00:00"}}, {"name": "price", "position": 5, "type": "number"}], "model": null, "warnings": [{"code": "missing_values", "message": "Values are missing (1 in column ''rooms'', 1 in column ''price''), the first at X row 1. A missing number or date takes the training median; a missing category matches no named one; a missing text is empty."}]}', '2026-12-30T10:25:09.802Z', '2026-12-30T10:25:09.868Z', '2026-12-30T10:25:09.943Z');
INSERT INTO public.collections VALUES ('mixed', 'ebea01d4b6654f39b0a92566bc879c54', '{"kernel": {"type": "mixed", "weights": {"town": 1.0, "rooms": 1.0, "sold": 1.0, "at": 1.0, "price": 1.0, "note": 1.0, "v": 6.0}}, "scale": "auto", "id": null, "keep": ["lift"], "columns": [{"name": "town", "position": 0, "type": "category"}, {"name": "rooms", "position": 1, "type": "number"}, {"name": "sold", "position": 3, "type": "date", "features": ["days"], "reading": {"date_order": null, "short_years": [1937, 2036], "utc_offset": "+00:00"}}, {"name": "at", "position": 4, "type": "time", "features": ["day_sin", "day_cos"], "reading": {"utc_offset": "+00:00"}}, {"name": "price", "position": 5, "type": "number"}, {"name": "note", "position": 6, "type": "text"}, {"name": "v", "position": 7, "type": "vector", "size": 2}], "model": null, "warnings": []}', '2026-12-30T10:25:09.501Z', '2026-12-30T10:25:09.554Z', '2026-12-30T10:25:09.671Z');
INSERT INTO public.collections VALUES ('strings', '5db51d6889f24fd4ae358c5e7b7acdfe', '{"kernel": {"type": "spectrum", "normalize": true, "k": 3, "columns": ["note"]}, "scale": "none", "id": null, "keep": ["note"], "columns": [{"name": "town", "position": 0, "type": "unused", "reason": "nothing that the kernel reads"}, {"name": "rooms", "position": 1, "type": "unused", "reason": "nothing that the kernel reads"}, {"name": "lift", "position": 2, "type": "unused", "reason": "nothing that the kernel reads"}, {"name": "sold", "position": 3, "type": "unused", "reason": "nothing that the kernel reads"}, {"name": "at", "position": 4, "type": "unused", "reason": "nothing that the kernel reads"}, {"name": "price", "position": 5, "type": "unused", "reason": "nothing that the kernel reads"}, {"name": "note", "position": 6, "type": "text"}, {"name": "v", "position": 7, "type": "unused", "reason": "nothing that the kernel reads"}], "model": null, "warnings": []}', '2026-12-30T10:25:10.099Z', '2026-12-30T10:25:10.156Z', '2026-12-30T10:25:10.271Z');
INSERT INTO public.jobs VALUES ('59a864cc49474824ad1657746bdd94e9', 'gate', 'succeeded', 1, '{"input": {"key": "inputs/59a864cc49474824ad1657746bdd94e9.joblib", "sha256": "f5ffa2af496834d0f4fa13c1869497e839f1eb4fa8a49f0b1ed234bf2008a4f2", "size_bytes": 861}, "activate": true, "timeout_seconds": 3600}', 1, NULL, '2026-12-30T10:25:03.283Z', '2026-12-30T10:25:07.913Z', '2026-12-30T10:25:07.978Z', 'first', '6e9055ba7873f7c176cfbc31532eed786efc09bb76435dc4983ad960e77463e9', 'train', NULL);
INSERT INTO public.jobs VALUES ('00d3e1bbc60a4aa28be310c539b72e28', 'gate', 'succeeded', 1, '{"input": {"key": "inputs/00d3e1bbc60a4aa28be310c539b72e28.joblib", "sha256": "a14b7324bb045785e7abe87db07e6a91800d25b0c3206c218de8e66da5a844af", "size_bytes": 867}, "activate": true, "timeout_seconds": 3600}', 2, NULL, '2026-12-30T10:25:08.035Z', '2026-12-30T10:25:08.071Z', '2026-12-30T10:25:08.125Z', 'second', 'cce3469f98628bd6550f48b185da05dcc387c344ccba2c3f8385210891aef511', 'train', NULL);
INSERT INTO public.jobs VALUES ('7b8ce7307f4445138ce92ddc13279095', 'gate', 'succeeded', 1, '{"input": {"key": "inputs/7b8ce7307f4445138ce92ddc13279095.joblib", "sha256": "9801d52d74fdba94879ea780e257ccaa05c29fe913413e9e3379e523e99bfd58", "size_bytes": 879}, "activate": false, "timeout_seconds": 3600}', 3, NULL, '2026-12-30T10:25:08.148Z', '2026-12-30T10:25:08.171Z', '2026-12-30T10:25:08.219Z', 'inactive', 'e4783acb5da6603a210b0ea60c870e2ffa2c1edc6f6ff1d7ac330a73472cff99', 'train', NULL);
INSERT INTO public.jobs VALUES ('4c5a9f8a64fa44f898b3a31a2ab0a527', 'again', 'succeeded', 1, '{"input": {"key": "inputs/4c5a9f8a64fa44f898b3a31a2ab0a527.joblib", "sha256": "683269ac3a1e54f2ce0478b492469f43d409c13d7f378dd7276f3d1f1f5116e4", "size_bytes": 873}, "activate": true, "timeout_seconds": 3600}', 1, NULL, '2026-12-30T10:25:09.367Z', '2026-12-30T10:25:09.393Z', '2026-12-30T10:25:09.446Z', 'deleted', '53cbf0e16c4891a65a9c86f3f2d452758a60affdbbd20d3c69dd11f17db68c1b', 'train', NULL);
INSERT INTO public.jobs VALUES ('d6c7d6671ac54b8aa767f4049820ab4e', 'gate', 'failed', 0.7696210054451397, '{"input": {"key": "inputs/d6c7d6671ac54b8aa767f4049820ab4e.joblib", "sha256": "8cecb516f13fc8a3b2a83b815eae1e32639870aa6740a282d30a8d87728250b3", "size_bytes": 96826}, "activate": true, "timeout_seconds": 1}', NULL, '{"kind": "invalid", "code": "timed_out", "message": "The fit was stopped after timeout_seconds (1). Allow it more time, lower C, scale the columns, or send fewer rows.", "errors": [["timeout_seconds", "The fit was stopped after timeout_seconds (1). Allow it more time, lower C, scale the columns, or send fewer rows."]]}', '2026-12-30T10:25:08.286Z', '2026-12-30T10:25:08.309Z', '2026-12-30T10:25:09.340Z', NULL, NULL, 'train', NULL);
INSERT INTO public.jobs VALUES ('ebea01d4b6654f39b0a92566bc879c54', 'mixed', 'succeeded', 1, '{"input": {"key": "inputs/ebea01d4b6654f39b0a92566bc879c54.joblib", "sha256": "8783b74c5e2c1ccaf3ea5f4dd4cf6fdec36815888518c5182d09ab9db327afad", "size_bytes": 3865}, "timeout_seconds": 3600}', NULL, NULL, '2026-12-30T10:25:09.501Z', '2026-12-30T10:25:09.522Z', '2026-12-30T10:25:09.581Z', NULL, NULL, 'collection', '{}');
INSERT INTO public.jobs VALUES ('d6c45d392a1344a6b276d074428c7e82', 'strings', 'succeeded', 1, '{"input": {"key": "inputs/d6c45d392a1344a6b276d074428c7e82.joblib", "sha256": "a37e681757d2b8c36ccfa46e0b8d7fd3485ad14fb21a6f54e56cf84a390760d7", "size_bytes": 89}, "timeout_seconds": 3600}', NULL, NULL, '2026-12-30T10:25:10.297Z', '2026-12-30T10:25:10.322Z', '2026-12-30T10:25:10.393Z', NULL, NULL, 'duplicates', '{"min_similarity": 0.99, "n_items": 6, "n_pairs": 2, "n_groups": 2}');
INSERT INTO public.jobs VALUES ('1f6fca0840e44134a86940f9ece3e687', 'screened', 'succeeded', 1, '{"input": {"key": "inputs/1f6fca0840e44134a86940f9ece3e687.joblib", "sha256": "a81e0b5f790e7fb3dd0e2915e88fb922848be6076dd80f62f4153a479b535d29", "size_bytes": 3106}, "timeout_seconds": 3600}', NULL, NULL, '2026-12-30T10:25:09.802Z', '2026-12-30T10:25:09.825Z', '2026-12-30T10:25:09.897Z', NULL, NULL, 'collection', '{}');
INSERT INTO public.jobs VALUES ('88c89559218a4004b0c76d95cb142e75', 'mixed', 'succeeded', 1, '{"input": {"key": "inputs/88c89559218a4004b0c76d95cb142e75.joblib", "sha256": "a37e681757d2b8c36ccfa46e0b8d7fd3485ad14fb21a6f54e56cf84a390760d7", "size_bytes": 89}, "timeout_seconds": 3600}', NULL, NULL, '2026-12-30T10:25:09.689Z', '2026-12-30T10:25:09.712Z', '2026-12-30T10:25:09.766Z', NULL, NULL, 'duplicates', '{"min_similarity": 0.99, "n_items": 6, "n_pairs": 1, "n_groups": 1}');
INSERT INTO public.jobs VALUES ('5db51d6889f24fd4ae358c5e7b7acdfe', 'strings', 'succeeded', 1, '{"input": {"key": "inputs/5db51d6889f24fd4ae358c5e7b7acdfe.joblib", "sha256": "b4536c9b5447f64b248f178cfb834716fb390623accaaaac065d52db519e7477", "size_bytes": 2116}, "timeout_seconds": 3600}', NULL, NULL, '2026-12-30T10:25:10.099Z', '2026-12-30T10:25:10.124Z', '2026-12-30T10:25:10.178Z', NULL, NULL, 'collection', '{}');
INSERT INTO public.jobs VALUES ('7ae46d4fdb554d2bb3837233ed4de7e2', 'screened', 'succeeded', 1, '{"input": {"key": "inputs/7ae46d4fdb554d2bb3837233ed4de7e2.joblib", "sha256": "a37e681757d2b8c36ccfa46e0b8d7fd3485ad14fb21a6f54e56cf84a390760d7", "size_bytes": 89}, "timeout_seconds": 3600}', NULL, NULL, '2026-12-30T10:25:09.959Z', '2026-12-30T10:25:09.985Z', '2026-12-30T10:25:10.063Z', NULL, NULL, 'duplicates', '{"min_similarity": 0.99, "n_items": 6, "n_pairs": 2, "n_groups": 2}');
INSERT INTO public.jobs VALUES ('34c5acd42a114dd1a2b7c667e128a510', 'of-a-model', 'succeeded', 1, '{"input": {"key": "inputs/34c5acd42a114dd1a2b7c667e128a510.joblib", "sha256": "bd7336e9ee0ba850058f79e1d4cc0844b5578427212d49f292a38fc7ebffddff", "size_bytes": 1586}, "timeout_seconds": 3600}', NULL, NULL, '2026-12-30T10:25:10.432Z', '2026-12-30T10:25:10.454Z', '2026-12-30T10:25:10.507Z', NULL, NULL, 'collection', '{}');
INSERT INTO public.jobs VALUES ('8f2a2b5d6b73470d8adcbffdad82a185', 'again', 'queued', 0, '{"input": {"key": "inputs/8f2a2b5d6b73470d8adcbffdad82a185.joblib", "sha256": "4acb41fdb8a5886700541cefb794c63517227c4ba23bb82285f569c6661c8970", "size_bytes": 867}, "activate": true, "timeout_seconds": 3600}', NULL, NULL, '2026-12-30T10:25:14.124Z', NULL, NULL, 'queued', '1c73588bd9e6ab38ee15d4c3b9ef2c53c5b74c3ad9661aa773787a0bd5732dab', 'train', NULL);
INSERT INTO public.jobs VALUES ('fd63a169a3fc4122a8fd7170588816b5', 'of-a-model', 'succeeded', 1, '{"input": {"key": "inputs/fd63a169a3fc4122a8fd7170588816b5.joblib", "sha256": "a37e681757d2b8c36ccfa46e0b8d7fd3485ad14fb21a6f54e56cf84a390760d7", "size_bytes": 89}, "timeout_seconds": 3600}', NULL, NULL, '2026-12-30T10:25:10.558Z', '2026-12-30T10:25:10.582Z', '2026-12-30T10:25:10.638Z', NULL, NULL, 'duplicates', '{"min_similarity": 0.99, "n_items": 6, "n_pairs": 2, "n_groups": 2}');
INSERT INTO public.jobs VALUES ('606ef4c9098e4261a580ea353cb85104', 'gate', 'cancelled', 0, '{"input": {"key": "inputs/606ef4c9098e4261a580ea353cb85104.joblib", "sha256": "d5f38c802d62ef9b184233c51974a01d36c5c17b3be2183a6e5a62e1d3417523", "size_bytes": 885}, "activate": true, "timeout_seconds": 3600}', NULL, '{"kind": "conflict", "code": "cancelled", "message": "The job was cancelled.", "errors": []}', '2026-12-30T10:25:14.062Z', NULL, '2026-12-30T10:25:14.096Z', 'cancelled', '048ddb955dfc20ac66bcebd8dd87e62f1edd369499a9d2a2af4f0be542d1f486', 'train', NULL);
INSERT INTO public.jobs VALUES ('26a17da8ae384a7da0db286ce6bc83d0', 'later', 'queued', 0, '{"input": {"key": "inputs/26a17da8ae384a7da0db286ce6bc83d0.joblib", "sha256": "6dc0f3e706beb5c7f126f63b793c3b557623ac8d326f4f25c2e15a6c9b2e2f17", "size_bytes": 3641}, "timeout_seconds": 3600}', NULL, NULL, '2026-12-30T10:25:14.150Z', NULL, NULL, NULL, NULL, 'collection', NULL);
INSERT INTO public.kernelsvm_migrations VALUES ('004');
INSERT INTO public.loose_files VALUES ('inputs/59a864cc49474824ad1657746bdd94e9.joblib', '59a864cc49474824ad1657746bdd94e9', '2026-12-30T10:25:03.269Z');
INSERT INTO public.loose_files VALUES ('inputs/00d3e1bbc60a4aa28be310c539b72e28.joblib', '00d3e1bbc60a4aa28be310c539b72e28', '2026-12-30T10:25:08.027Z');
INSERT INTO public.loose_files VALUES ('inputs/7b8ce7307f4445138ce92ddc13279095.joblib', '7b8ce7307f4445138ce92ddc13279095', '2026-12-30T10:25:08.143Z');
INSERT INTO public.loose_files VALUES ('inputs/d6c7d6671ac54b8aa767f4049820ab4e.joblib', 'd6c7d6671ac54b8aa767f4049820ab4e', '2026-12-30T10:25:08.281Z');
INSERT INTO public.loose_files VALUES ('artifacts/gate-5cc9589b730f48e2bda789bfe098a54d.joblib', 'd6c7d6671ac54b8aa767f4049820ab4e', '2026-12-30T10:25:08.310Z');
INSERT INTO public.loose_files VALUES ('inputs/4c5a9f8a64fa44f898b3a31a2ab0a527.joblib', '4c5a9f8a64fa44f898b3a31a2ab0a527', '2026-12-30T10:25:09.359Z');
INSERT INTO public.loose_files VALUES ('artifacts/again-ea8eabf842524af1a55e17b43029325c.joblib', NULL, '2026-12-30T10:25:09.473Z');
INSERT INTO public.loose_files VALUES ('inputs/ebea01d4b6654f39b0a92566bc879c54.joblib', 'ebea01d4b6654f39b0a92566bc879c54', '2026-12-30T10:25:09.495Z');
INSERT INTO public.loose_files VALUES ('inputs/88c89559218a4004b0c76d95cb142e75.joblib', '88c89559218a4004b0c76d95cb142e75', '2026-12-30T10:25:09.685Z');
INSERT INTO public.loose_files VALUES ('inputs/1f6fca0840e44134a86940f9ece3e687.joblib', '1f6fca0840e44134a86940f9ece3e687', '2026-12-30T10:25:09.797Z');
INSERT INTO public.loose_files VALUES ('inputs/7ae46d4fdb554d2bb3837233ed4de7e2.joblib', '7ae46d4fdb554d2bb3837233ed4de7e2', '2026-12-30T10:25:09.957Z');
INSERT INTO public.loose_files VALUES ('inputs/5db51d6889f24fd4ae358c5e7b7acdfe.joblib', '5db51d6889f24fd4ae358c5e7b7acdfe', '2026-12-30T10:25:10.092Z');
INSERT INTO public.loose_files VALUES ('inputs/d6c45d392a1344a6b276d074428c7e82.joblib', 'd6c45d392a1344a6b276d074428c7e82', '2026-12-30T10:25:10.294Z');
INSERT INTO public.loose_files VALUES ('inputs/34c5acd42a114dd1a2b7c667e128a510.joblib', '34c5acd42a114dd1a2b7c667e128a510', '2026-12-30T10:25:10.428Z');
INSERT INTO public.loose_files VALUES ('inputs/fd63a169a3fc4122a8fd7170588816b5.joblib', 'fd63a169a3fc4122a8fd7170588816b5', '2026-12-30T10:25:10.555Z');
INSERT INTO public.loose_files VALUES ('inputs/606ef4c9098e4261a580ea353cb85104.joblib', '606ef4c9098e4261a580ea353cb85104', '2026-12-30T10:25:14.053Z');
INSERT INTO public.loose_files VALUES ('inputs/8f2a2b5d6b73470d8adcbffdad82a185.joblib', '8f2a2b5d6b73470d8adcbffdad82a185', '2026-12-30T10:25:14.120Z');
INSERT INTO public.loose_files VALUES ('inputs/26a17da8ae384a7da0db286ce6bc83d0.joblib', '26a17da8ae384a7da0db286ce6bc83d0', '2026-12-30T10:25:14.144Z');
INSERT INTO public.model_aliases VALUES ('gate', 'production', 1, '2026-12-30T10:25:08.244Z');
INSERT INTO public.model_aliases VALUES ('gate', 'candidate', 3, '2026-12-30T10:25:08.260Z');
INSERT INTO public.model_versions VALUES ('gate', 1, '59a864cc49474824ad1657746bdd94e9', 'artifacts/gate-0538a38673424de6997209d653a7283f.joblib', 'd699676f26649818e66477a6bb9f9a6017a32a5ac6faf52041ca2b5e61da40ff', 2724, '{"task": "classification", "kernel": {"type": "rbf", "gamma": 0.5000000000000001}, "loss": "hinge", "C": 1000.0, "nu": null, "epsilon": null, "probability": false, "scale": "standard", "classes": ["first-False", "first-True"], "positive": null, "n_features": 2, "n_support_vectors": 6, "n_samples": 6, "metrics": {"train": {"accuracy": 1.0, "balanced_accuracy": 1.0, "macro_f1": 1.0, "precision": 1.0, "recall": 1.0, "positive": "first-True", "baseline": {"accuracy": 0.5, "balanced_accuracy": 0.5, "macro_f1": 0.3333333333333333}, "classes": ["first-False", "first-True"], "f1": [1.0, 1.0], "confusion_matrix": [[3, 0], [0, 3]]}}, "solver": {"name": "block", "converged": true, "iterations": 15, "seconds": 0.009635884998715483, "kkt_gap": 0.0006393663828394569, "dual_objective": -3.8374886277816422, "duality_gap": 0.6442155745900213, "margin": 0.7219213513266531, "peak_memory_bytes": 152731648}, "tuning": null, "bias": 0.24082362610869104, "weights": null, "warnings": [], "columns": [{"name": null, "position": 0, "type": "number"}, {"name": null, "position": 1, "type": "number"}]}', '2026-12-30T10:25:07.959Z', true);
INSERT INTO public.model_versions VALUES ('gate', 2, '00d3e1bbc60a4aa28be310c539b72e28', 'artifacts/gate-183ea595135843dbb10323c22d4bb691.joblib', 'a3d07f0957ba1c2a8c2d01ba6000b3f8dc7bbb1c41292a49c9c8e01c6550eb1a', 2724, '{"task": "classification", "kernel": {"type": "rbf", "gamma": 0.5000000000000001}, "loss": "hinge", "C": 1000.0, "nu": null, "epsilon": null, "probability": false, "scale": "standard", "classes": ["second-False", "second-True"], "positive": null, "n_features": 2, "n_support_vectors": 6, "n_samples": 6, "metrics": {"train": {"accuracy": 1.0, "balanced_accuracy": 1.0, "macro_f1": 1.0, "precision": 1.0, "recall": 1.0, "positive": "second-True", "baseline": {"accuracy": 0.5, "balanced_accuracy": 0.5, "macro_f1": 0.3333333333333333}, "classes": ["second-False", "second-True"], "f1": [1.0, 1.0], "confusion_matrix": [[3, 0], [0, 3]]}}, "solver": {"name": "block", "converged": true, "iterations": 15, "seconds": 0.008621685999969486, "kkt_gap": 0.0006393663828394569, "dual_objective": -3.8374886277816422, "duality_gap": 0.6442155745900213, "margin": 0.7219213513266531, "peak_memory_bytes": 152797184}, "tuning": null, "bias": 0.24082362610869104, "weights": null, "warnings": [], "columns": [{"name": null, "position": 0, "type": "number"}, {"name": null, "position": 1, "type": "number"}]}', '2026-12-30T10:25:08.111Z', true);
INSERT INTO public.model_versions VALUES ('gate', 3, '7b8ce7307f4445138ce92ddc13279095', 'artifacts/gate-6f3a6f88a6a04bd0b5b2075cd428c242.joblib', '59a69d1caeba594d60dbd176ca870e85294e851e64bfa42cf9fb6356cda99ebe', 2724, '{"task": "classification", "kernel": {"type": "rbf", "gamma": 0.5000000000000001}, "loss": "hinge", "C": 1000.0, "nu": null, "epsilon": null, "probability": false, "scale": "standard", "classes": ["inactive-False", "inactive-True"], "positive": null, "n_features": 2, "n_support_vectors": 6, "n_samples": 6, "metrics": {"train": {"accuracy": 1.0, "balanced_accuracy": 1.0, "macro_f1": 1.0, "precision": 1.0, "recall": 1.0, "positive": "inactive-True", "baseline": {"accuracy": 0.5, "balanced_accuracy": 0.5, "macro_f1": 0.3333333333333333}, "classes": ["inactive-False", "inactive-True"], "f1": [1.0, 1.0], "confusion_matrix": [[3, 0], [0, 3]]}}, "solver": {"name": "block", "converged": true, "iterations": 15, "seconds": 0.00773761000164086, "kkt_gap": 0.0006393663828394569, "dual_objective": -3.8374886277816422, "duality_gap": 0.6442155745900213, "margin": 0.7219213513266531, "peak_memory_bytes": 152731648}, "tuning": null, "bias": 0.24082362610869104, "weights": null, "warnings": [], "columns": [{"name": null, "position": 0, "type": "number"}, {"name": null, "position": 1, "type": "number"}]}', '2026-12-30T10:25:08.208Z', false);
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
ALTER TABLE ONLY public.collection_files
    ADD CONSTRAINT collection_files_pkey PRIMARY KEY (key);
ALTER TABLE ONLY public.collections
    ADD CONSTRAINT collections_pkey PRIMARY KEY (name);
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
CREATE INDEX ix_collection_files_role ON public.collection_files USING btree (collection, role);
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
ALTER TABLE ONLY public.collection_files
    ADD CONSTRAINT collection_files_collection_fkey FOREIGN KEY (collection) REFERENCES public.collections(name);
ALTER TABLE ONLY public.model_aliases
    ADD CONSTRAINT model_aliases_model_version_fkey FOREIGN KEY (model, version) REFERENCES public.model_versions(model, version);
ALTER TABLE ONLY public.model_versions
    ADD CONSTRAINT model_versions_model_fkey FOREIGN KEY (model) REFERENCES public.models(name);
