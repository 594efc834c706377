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
INSERT INTO dbos.application_versions VALUES ('dac55883-e789-4b81-832a-b8c28f03ae35', '1', 1798628777182, 1798628777182, 'kernelsvm');
INSERT INTO dbos.dbos_migrations VALUES (142);
INSERT INTO dbos.operation_outputs VALUES ('a850e4f2420344b88ce16298fd107148', 1, 'run', 'null', NULL, NULL, 1798628778255, 1798628778358, 'portable_json', 'kernelsvm', 1798628778362);
INSERT INTO dbos.operation_outputs VALUES ('78e60124c87a4b45ba6929dc3cf8d1a5', 1, 'run', 'null', NULL, NULL, 1798628778480, 1798628778573, 'portable_json', 'kernelsvm', 1798628778574);
INSERT INTO dbos.operation_outputs VALUES ('6b36b0f7df214723befa0f62d5977de2', 1, 'run', 'null', NULL, NULL, 1798628778626, 1798628778705, 'portable_json', 'kernelsvm', 1798628778707);
INSERT INTO dbos.operation_outputs VALUES ('7f9f9ec5d9d247c69aacbffc71964f8d', 1, 'run', 'null', NULL, NULL, 1798628778834, 1798628779890, 'portable_json', 'kernelsvm', 1798628779891);
INSERT INTO dbos.operation_outputs VALUES ('c20560d3706a4d99a2548aef56dd2c8c', 1, 'run', 'null', NULL, NULL, 1798628779927, 1798628779998, 'portable_json', 'kernelsvm', 1798628780003);
INSERT INTO dbos.operation_outputs VALUES ('eb0327bccf114293b3f8f98198d215f6', 1, 'run', 'null', NULL, NULL, 1798628780085, 1798628780156, 'portable_json', 'kernelsvm', 1798628780157);
INSERT INTO dbos.operation_outputs VALUES ('15f8fc6835974697ab4b1eb824206c5c', 1, 'run', 'null', NULL, NULL, 1798628780337, 1798628780426, 'portable_json', 'kernelsvm', 1798628780428);
INSERT INTO dbos.operation_outputs VALUES ('b4b07f1af2ec416eadbbdbcd59a515d4', 1, 'run', 'null', NULL, NULL, 1798628780493, 1798628780566, 'portable_json', 'kernelsvm', 1798628780569);
INSERT INTO dbos.operation_outputs VALUES ('0fb6d8bd49d044f595c4041c693173d8', 1, 'run', 'null', NULL, NULL, 1798628780662, 1798628780729, 'portable_json', 'kernelsvm', 1798628780731);
INSERT INTO dbos.operation_outputs VALUES ('95951dccc77f40b98bbcc13a77dd1908', 1, 'run', 'null', NULL, NULL, 1798628780779, 1798628780850, 'portable_json', 'kernelsvm', 1798628780852);
INSERT INTO dbos.operation_outputs VALUES ('65681960dbbd4139868c0055b9cce5d8', 1, 'run', 'null', NULL, NULL, 1798628780934, 1798628781035, 'portable_json', 'kernelsvm', 1798628781036);
INSERT INTO dbos.operation_outputs VALUES ('76d42ad9125d40958ca10dcde3e58110', 1, 'run', 'null', NULL, NULL, 1798628781102, 1798628781175, 'portable_json', 'kernelsvm', 1798628781177);
INSERT INTO dbos.operation_outputs VALUES ('3be324ced56d4def8d32e46fc42f2b1b', 1, 'run', 'null', NULL, NULL, 1798628781292, 1798628781362, 'portable_json', 'kernelsvm', 1798628781364);
INSERT INTO dbos.queues VALUES ('8d7e52db-6bdf-42a3-a785-71ea6e089bce', 'fits', NULL, 2, NULL, NULL, true, false, 1, 1798628777216, 1798628777195, 'kernelsvm', NULL, NULL, NULL, NULL);
INSERT INTO dbos.queues VALUES ('4e829838-54ae-452b-89ed-dcc0389a224a', 'quick_fits', NULL, 2, NULL, NULL, true, false, 1, 1798628777231, 1798628777230, 'kernelsvm', NULL, NULL, NULL, NULL);
INSERT INTO dbos.queues VALUES ('ac33d606-a4c2-4834-8301-d461af497afa', 'legs', NULL, 1, NULL, NULL, true, false, 1, 1798628777237, 1798628777236, 'kernelsvm', NULL, NULL, NULL, NULL);
INSERT INTO dbos.workflow_input VALUES ('a850e4f2420344b88ce16298fd107148', '{"namedArgs":{},"positionalArgs":["a850e4f2420344b88ce16298fd107148"]}', 1798628773200);
INSERT INTO dbos.workflow_input VALUES ('78e60124c87a4b45ba6929dc3cf8d1a5', '{"namedArgs":{},"positionalArgs":["78e60124c87a4b45ba6929dc3cf8d1a5"]}', 1798628778454);
INSERT INTO dbos.workflow_input VALUES ('6b36b0f7df214723befa0f62d5977de2', '{"namedArgs":{},"positionalArgs":["6b36b0f7df214723befa0f62d5977de2"]}', 1798628778608);
INSERT INTO dbos.workflow_input VALUES ('7f9f9ec5d9d247c69aacbffc71964f8d', '{"namedArgs":{},"positionalArgs":["7f9f9ec5d9d247c69aacbffc71964f8d"]}', 1798628778804);
INSERT INTO dbos.workflow_input VALUES ('c20560d3706a4d99a2548aef56dd2c8c', '{"namedArgs":{},"positionalArgs":["c20560d3706a4d99a2548aef56dd2c8c"]}', 1798628779911);
INSERT INTO dbos.workflow_input VALUES ('eb0327bccf114293b3f8f98198d215f6', '{"namedArgs":{},"positionalArgs":["eb0327bccf114293b3f8f98198d215f6"]}', 1798628780066);
INSERT INTO dbos.workflow_input VALUES ('15f8fc6835974697ab4b1eb824206c5c', '{"namedArgs":{},"positionalArgs":["15f8fc6835974697ab4b1eb824206c5c"]}', 1798628780320);
INSERT INTO dbos.workflow_input VALUES ('b4b07f1af2ec416eadbbdbcd59a515d4', '{"namedArgs":{},"positionalArgs":["b4b07f1af2ec416eadbbdbcd59a515d4"]}', 1798628780474);
INSERT INTO dbos.workflow_input VALUES ('0fb6d8bd49d044f595c4041c693173d8', '{"namedArgs":{},"positionalArgs":["0fb6d8bd49d044f595c4041c693173d8"]}', 1798628780645);
INSERT INTO dbos.workflow_input VALUES ('95951dccc77f40b98bbcc13a77dd1908', '{"namedArgs":{},"positionalArgs":["95951dccc77f40b98bbcc13a77dd1908"]}', 1798628780764);
INSERT INTO dbos.workflow_input VALUES ('65681960dbbd4139868c0055b9cce5d8', '{"namedArgs":{},"positionalArgs":["65681960dbbd4139868c0055b9cce5d8"]}', 1798628780918);
INSERT INTO dbos.workflow_input VALUES ('76d42ad9125d40958ca10dcde3e58110', '{"namedArgs":{},"positionalArgs":["76d42ad9125d40958ca10dcde3e58110"]}', 1798628781075);
INSERT INTO dbos.workflow_input VALUES ('3be324ced56d4def8d32e46fc42f2b1b', '{"namedArgs":{},"positionalArgs":["3be324ced56d4def8d32e46fc42f2b1b"]}', 1798628781257);
INSERT INTO dbos.workflow_input VALUES ('e5fef0643bea44e88ac02e4bfdebb8f9', '{"namedArgs":{},"positionalArgs":["e5fef0643bea44e88ac02e4bfdebb8f9"]}', 1798628785078);
INSERT INTO dbos.workflow_input VALUES ('0a8ae54826594cea9aaa0295114329c8', '{"namedArgs":{},"positionalArgs":["0a8ae54826594cea9aaa0295114329c8"]}', 1798628785164);
INSERT INTO dbos.workflow_input VALUES ('3e885d674c20444e98c12e68dd1a8d14', '{"namedArgs":{},"positionalArgs":["3e885d674c20444e98c12e68dd1a8d14"]}', 1798628785201);
INSERT INTO dbos.workflow_output VALUES ('a850e4f2420344b88ce16298fd107148', 'null', NULL, 1798628778371);
INSERT INTO dbos.workflow_output VALUES ('78e60124c87a4b45ba6929dc3cf8d1a5', 'null', NULL, 1798628778576);
INSERT INTO dbos.workflow_output VALUES ('6b36b0f7df214723befa0f62d5977de2', 'null', NULL, 1798628778710);
INSERT INTO dbos.workflow_output VALUES ('7f9f9ec5d9d247c69aacbffc71964f8d', 'null', NULL, 1798628779894);
INSERT INTO dbos.workflow_output VALUES ('c20560d3706a4d99a2548aef56dd2c8c', 'null', NULL, 1798628780005);
INSERT INTO dbos.workflow_output VALUES ('eb0327bccf114293b3f8f98198d215f6', 'null', NULL, 1798628780161);
INSERT INTO dbos.workflow_output VALUES ('15f8fc6835974697ab4b1eb824206c5c', 'null', NULL, 1798628780433);
INSERT INTO dbos.workflow_output VALUES ('b4b07f1af2ec416eadbbdbcd59a515d4', 'null', NULL, 1798628780578);
INSERT INTO dbos.workflow_output VALUES ('0fb6d8bd49d044f595c4041c693173d8', 'null', NULL, 1798628780738);
INSERT INTO dbos.workflow_output VALUES ('95951dccc77f40b98bbcc13a77dd1908', 'null', NULL, 1798628780856);
INSERT INTO dbos.workflow_output VALUES ('65681960dbbd4139868c0055b9cce5d8', 'null', NULL, 1798628781039);
INSERT INTO dbos.workflow_output VALUES ('76d42ad9125d40958ca10dcde3e58110', 'null', NULL, 1798628781178);
INSERT INTO dbos.workflow_output VALUES ('3be324ced56d4def8d32e46fc42f2b1b', 'null', NULL, 1798628781368);
INSERT INTO dbos.workflow_status VALUES ('a850e4f2420344b88ce16298fd107148', 'SUCCESS', 'train', NULL, NULL, NULL, NULL, NULL, NULL, 'e0021b4431a543d09cfb088c894727f8', 1798628773198, 1798628778371, '1', NULL, NULL, NULL, 1, 'quick_fits', NULL, NULL, NULL, 1798628778238, NULL, 0, NULL, NULL, NULL, NULL, 'portable_json', NULL, false, false, 1798628778371, 'null', NULL, NULL, false, 'kernelsvm', '399155e4-28f2-4ff2-ac00-5559d03133a8', NULL, NULL, NULL, NULL, NULL);
INSERT INTO dbos.workflow_status VALUES ('78e60124c87a4b45ba6929dc3cf8d1a5', 'SUCCESS', 'train', NULL, NULL, NULL, NULL, NULL, NULL, 'e0021b4431a543d09cfb088c894727f8', 1798628778452, 1798628778576, '1', NULL, NULL, NULL, 1, 'quick_fits', NULL, NULL, NULL, 1798628778466, NULL, 0, NULL, NULL, NULL, NULL, 'portable_json', NULL, false, false, 1798628778576, 'null', NULL, NULL, false, 'kernelsvm', 'e56ac655-5a33-4e48-92ed-22d3b7c48410', NULL, NULL, NULL, NULL, NULL);
INSERT INTO dbos.workflow_status VALUES ('6b36b0f7df214723befa0f62d5977de2', 'SUCCESS', 'train', NULL, NULL, NULL, NULL, NULL, NULL, 'e0021b4431a543d09cfb088c894727f8', 1798628778607, 1798628778710, '1', NULL, NULL, NULL, 1, 'quick_fits', NULL, NULL, NULL, 1798628778618, NULL, 0, NULL, NULL, NULL, NULL, 'portable_json', NULL, false, false, 1798628778710, 'null', NULL, NULL, false, 'kernelsvm', '926a71e5-30e4-4f8c-9cf4-27646b2f1909', NULL, NULL, NULL, NULL, NULL);
INSERT INTO dbos.workflow_status VALUES ('7f9f9ec5d9d247c69aacbffc71964f8d', 'SUCCESS', 'train', NULL, NULL, NULL, NULL, NULL, NULL, 'e0021b4431a543d09cfb088c894727f8', 1798628778804, 1798628779894, '1', NULL, NULL, NULL, 1, 'fits', NULL, NULL, NULL, 1798628778824, NULL, 0, NULL, NULL, NULL, NULL, 'portable_json', NULL, false, false, 1798628779894, 'null', NULL, NULL, false, 'kernelsvm', '4a381148-7c56-4b54-97f7-95f3ec23c303', NULL, NULL, NULL, NULL, NULL);
INSERT INTO dbos.workflow_status VALUES ('c20560d3706a4d99a2548aef56dd2c8c', 'SUCCESS', 'train', NULL, NULL, NULL, NULL, NULL, NULL, 'e0021b4431a543d09cfb088c894727f8', 1798628779911, 1798628780005, '1', NULL, NULL, NULL, 1, 'quick_fits', NULL, NULL, NULL, 1798628779920, NULL, 0, NULL, NULL, NULL, NULL, 'portable_json', NULL, false, false, 1798628780005, 'null', NULL, NULL, false, 'kernelsvm', 'ec66c2ad-23eb-4490-abdd-0207114bc426', NULL, NULL, NULL, NULL, NULL);
INSERT INTO dbos.workflow_status VALUES ('eb0327bccf114293b3f8f98198d215f6', 'SUCCESS', 'train', NULL, NULL, NULL, NULL, NULL, NULL, 'e0021b4431a543d09cfb088c894727f8', 1798628780066, 1798628780161, '1', NULL, NULL, NULL, 1, 'quick_fits', NULL, NULL, NULL, 1798628780077, NULL, 0, NULL, NULL, NULL, NULL, 'portable_json', NULL, false, false, 1798628780161, 'null', NULL, NULL, false, 'kernelsvm', '49e088e0-d2e2-429f-9f41-71ffd1aeae5f', NULL, NULL, NULL, NULL, NULL);
INSERT INTO dbos.workflow_status VALUES ('15f8fc6835974697ab4b1eb824206c5c', 'SUCCESS', 'train', NULL, NULL, NULL, NULL, NULL, NULL, 'e0021b4431a543d09cfb088c894727f8', 1798628780320, 1798628780433, '1', NULL, NULL, NULL, 1, 'quick_fits', NULL, NULL, NULL, 1798628780331, NULL, 0, NULL, NULL, NULL, NULL, 'portable_json', NULL, false, false, 1798628780433, 'null', NULL, NULL, false, 'kernelsvm', 'c604bf17-4498-4d46-bcf8-8cd33beb510b', NULL, NULL, NULL, NULL, NULL);
INSERT INTO dbos.workflow_status VALUES ('b4b07f1af2ec416eadbbdbcd59a515d4', 'SUCCESS', 'train', NULL, NULL, NULL, NULL, NULL, NULL, 'e0021b4431a543d09cfb088c894727f8', 1798628780473, 1798628780578, '1', NULL, NULL, NULL, 1, 'quick_fits', NULL, NULL, NULL, 1798628780486, NULL, 0, NULL, NULL, NULL, NULL, 'portable_json', NULL, false, false, 1798628780578, 'null', NULL, NULL, false, 'kernelsvm', 'cb1849c4-d8ed-40c7-a2a3-cc8d395f345c', NULL, NULL, NULL, NULL, NULL);
INSERT INTO dbos.workflow_status VALUES ('0fb6d8bd49d044f595c4041c693173d8', 'SUCCESS', 'train', NULL, NULL, NULL, NULL, NULL, NULL, 'e0021b4431a543d09cfb088c894727f8', 1798628780644, 1798628780738, '1', NULL, NULL, NULL, 1, 'quick_fits', NULL, NULL, NULL, 1798628780656, NULL, 0, NULL, NULL, NULL, NULL, 'portable_json', NULL, false, false, 1798628780738, 'null', NULL, NULL, false, 'kernelsvm', '736f6354-b740-44e6-a16c-cafe88a6da3f', NULL, NULL, NULL, NULL, NULL);
INSERT INTO dbos.workflow_status VALUES ('95951dccc77f40b98bbcc13a77dd1908', 'SUCCESS', 'train', NULL, NULL, NULL, NULL, NULL, NULL, 'e0021b4431a543d09cfb088c894727f8', 1798628780763, 1798628780856, '1', NULL, NULL, NULL, 1, 'quick_fits', NULL, NULL, NULL, 1798628780773, NULL, 0, NULL, NULL, NULL, NULL, 'portable_json', NULL, false, false, 1798628780856, 'null', NULL, NULL, false, 'kernelsvm', 'a7792a49-0faf-4e49-ac91-ac2085a46491', NULL, NULL, NULL, NULL, NULL);
INSERT INTO dbos.workflow_status VALUES ('65681960dbbd4139868c0055b9cce5d8', 'SUCCESS', 'train', NULL, NULL, NULL, NULL, NULL, NULL, 'e0021b4431a543d09cfb088c894727f8', 1798628780917, 1798628781039, '1', NULL, NULL, NULL, 1, 'quick_fits', NULL, NULL, NULL, 1798628780928, NULL, 0, NULL, NULL, NULL, NULL, 'portable_json', NULL, false, false, 1798628781039, 'null', NULL, NULL, false, 'kernelsvm', 'add633da-7e1b-4279-ad3b-6e9916b2bfe7', NULL, NULL, NULL, NULL, NULL);
INSERT INTO dbos.workflow_status VALUES ('76d42ad9125d40958ca10dcde3e58110', 'SUCCESS', 'train', NULL, NULL, NULL, NULL, NULL, NULL, 'e0021b4431a543d09cfb088c894727f8', 1798628781074, 1798628781178, '1', NULL, NULL, NULL, 1, 'quick_fits', NULL, NULL, NULL, 1798628781089, NULL, 0, NULL, NULL, NULL, NULL, 'portable_json', NULL, false, false, 1798628781178, 'null', NULL, NULL, false, 'kernelsvm', '31b386e6-5ade-4f3c-aaa6-92632fc70c06', NULL, NULL, NULL, NULL, NULL);
INSERT INTO dbos.workflow_status VALUES ('3be324ced56d4def8d32e46fc42f2b1b', 'SUCCESS', 'train', NULL, NULL, NULL, NULL, NULL, NULL, 'e0021b4431a543d09cfb088c894727f8', 1798628781257, 1798628781368, '1', NULL, NULL, NULL, 1, 'quick_fits', NULL, NULL, NULL, 1798628781278, NULL, 0, NULL, NULL, NULL, NULL, 'portable_json', NULL, false, false, 1798628781368, 'null', NULL, NULL, false, 'kernelsvm', '7b6d60fa-9017-48fd-aed5-ac16c2d05bc5', NULL, NULL, NULL, NULL, NULL);
INSERT INTO dbos.workflow_status VALUES ('e5fef0643bea44e88ac02e4bfdebb8f9', 'CANCELLED', 'train', NULL, NULL, NULL, NULL, NULL, NULL, NULL, 1798628785077, 1798628785144, '1', NULL, NULL, NULL, 0, 'quick_fits', NULL, NULL, NULL, NULL, NULL, 0, NULL, NULL, NULL, NULL, 'portable_json', NULL, false, false, 1798628785144, 'null', NULL, NULL, false, 'kernelsvm', '0b28f0e6-5a07-468d-bbab-554478fb0485', NULL, NULL, NULL, NULL, NULL);
INSERT INTO dbos.workflow_status VALUES ('0a8ae54826594cea9aaa0295114329c8', 'ENQUEUED', 'train', NULL, NULL, NULL, NULL, NULL, NULL, NULL, 1798628785164, 1798628785164, '1', NULL, NULL, NULL, 0, 'quick_fits', NULL, NULL, NULL, NULL, NULL, 0, NULL, NULL, NULL, NULL, 'portable_json', NULL, false, false, NULL, 'null', NULL, NULL, false, 'kernelsvm', 'ac91b121-8707-4a35-be41-05cf3e8df317', NULL, NULL, NULL, NULL, NULL);
INSERT INTO dbos.workflow_status VALUES ('3e885d674c20444e98c12e68dd1a8d14', 'ENQUEUED', 'train', NULL, NULL, NULL, NULL, NULL, NULL, NULL, 1798628785200, 1798628785200, '1', NULL, NULL, NULL, 0, 'quick_fits', NULL, NULL, NULL, NULL, NULL, 0, NULL, NULL, NULL, NULL, 'portable_json', NULL, false, false, NULL, 'null', NULL, NULL, false, 'kernelsvm', '6ab7c774-3a71-4a4f-97f1-d3d61ee0dc09', NULL, NULL, NULL, NULL, NULL);
INSERT INTO public.changes VALUES ('MODELS', 46);
INSERT INTO public.changes VALUES ('JOB_ENDED', 14);
INSERT INTO public.changes VALUES ('JOB_QUEUED', 17);
INSERT INTO public.collection_files VALUES ('collections/mixed-20298616693c4097a881095ab8e500ca.joblib', 'mixed', 'definition', '065940c337424b52394c45c83600199cc03e0b2c12133e945288464b7ef69b84', 1729, NULL, NULL, NULL, NULL, NULL, NULL);
INSERT INTO public.collection_files VALUES ('collections/mixed-3083cbd34fe04a33809eb870a7f5eea8.joblib', 'mixed', 'segment', '53f8ae0e1dd09fff9c90ff00a0961ce611dad15faaab9ef9c8b83d4215bb92a7', 3635, 1, 2, 2, NULL, NULL, NULL);
INSERT INTO public.collection_files VALUES ('collections/mixed-2b26354dc43647618130b8719b74aa48.joblib', 'mixed', 'segment', '28d060365a8afd07887019482d210581a6a4e4209f611fc316d4e4a40b1a9a2d', 4595, 0, 6, 4, '\x7801bb020000d500d5', NULL, '2026-12-30T11:06:20.225Z');
INSERT INTO public.collection_files VALUES ('collections/mixed-fe94c5049a604a3e88b6f9c11dbe60b8.joblib', 'mixed', 'duplicates', 'fa25e049575067654185e3b0ca58ccbfca2c598580a461865b046a116cf2196c', 915, NULL, NULL, NULL, NULL, '15f8fc6835974697ab4b1eb824206c5c', NULL);
INSERT INTO public.collection_files VALUES ('collections/screened-fae88edb3c1744baace7f9d1d5474b7c.joblib', 'screened', 'definition', '33fa8a9da3f3eef845ab5c885f447a82399c86a73c1eabfabd3a63ad9ea1e187', 1885, NULL, NULL, NULL, NULL, NULL, NULL);
INSERT INTO public.collection_files VALUES ('collections/screened-dc43649969a049b4912343d40a6debf7.joblib', 'screened', 'segment', 'f207d0e7d35afa2eb4642c1e54c7c1f3a2351ad153dc213fbdf41be825a8cde4', 2211, 1, 2, 2, NULL, NULL, NULL);
INSERT INTO public.collection_files VALUES ('collections/screened-601e6c811df647308a05767e29555a62.joblib', 'screened', 'segment', 'ed00a07d0faf7b11e16cadc29aba4dc8ebb9421ff77e99190ddd281377c09361', 2595, 0, 6, 4, '\x7801bb020000d500d5', NULL, '2026-12-30T11:06:20.597Z');
INSERT INTO public.collection_files VALUES ('collections/screened-763091110d5c4e50847f338cf5ce7f7e.joblib', 'screened', 'duplicates', '661450e8d298bad1254f1c5747d1ae6dc0ee0a18b5b388ca653d207dff1a8c3d', 915, NULL, NULL, NULL, NULL, '0fb6d8bd49d044f595c4041c693173d8', NULL);
INSERT INTO public.collection_files VALUES ('collections/strings-0c92ef55aef54bb9a319eef8f6c59011.joblib', 'strings', 'definition', '4138e7638f8ccae05b6556c5bed804c4242f01020a77010d02e204342dc4b35b', 1117, NULL, NULL, NULL, NULL, NULL, NULL);
INSERT INTO public.collection_files VALUES ('collections/strings-a3e7760949f346f5a12ca8d82329a30e.joblib', 'strings', 'segment', '666da90bcc563cbb72dbb621f7b5bd22bfeb3b70055f396ca442d50426eea5cc', 1251, 1, 2, 2, NULL, NULL, NULL);
INSERT INTO public.collection_files VALUES ('collections/strings-4079bc66a1784e2fb9861a850801b426.joblib', 'strings', 'segment', '07c006ac269879076a21727a1b191e78b87ff5b66b00b7d88ff30a48494f17e5', 1379, 0, 6, 4, '\x7801bb020000d500d5', NULL, '2026-12-30T11:06:20.871Z');
INSERT INTO public.collection_files VALUES ('collections/strings-b2fd992f757741ea9167405245302a6a.joblib', 'strings', 'duplicates', '661450e8d298bad1254f1c5747d1ae6dc0ee0a18b5b388ca653d207dff1a8c3d', 915, NULL, NULL, NULL, NULL, '65681960dbbd4139868c0055b9cce5d8', NULL);
INSERT INTO public.collection_files VALUES ('collections/of-a-model-a028d8f0d3b84bdb828c0a86b99cd5c6.joblib', 'of-a-model', 'definition', 'cdd71df57bc5d2bc3260b3f40d083c78612941d84c409db63187d8926acc2894', 893, NULL, NULL, NULL, NULL, NULL, NULL);
INSERT INTO public.collection_files VALUES ('collections/of-a-model-04a97f240fab41cda21ba431238efd47.joblib', 'of-a-model', 'segment', 'cd4fd669b7289be240c8e6a9ac3f0c1d178c93b7b6dd1eb96f4dc1e28a287c57', 1123, 1, 2, 2, NULL, NULL, NULL);
INSERT INTO public.collection_files VALUES ('collections/of-a-model-de9a8a65e301470ba74da361f8d41aa0.joblib', 'of-a-model', 'segment', 'ebbf4f8ac9785f03812722f43bd1b2f27729cf298188be71d7585a1d3b99cc25', 1187, 0, 6, 4, '\x7801bb020000d500d5', NULL, '2026-12-30T11:06:21.190Z');
INSERT INTO public.collection_files VALUES ('collections/of-a-model-2d33d7face4b4aaab9d1c3087a6c25ed.joblib', 'of-a-model', 'duplicates', '661450e8d298bad1254f1c5747d1ae6dc0ee0a18b5b388ca653d207dff1a8c3d', 915, NULL, NULL, NULL, NULL, '3be324ced56d4def8d32e46fc42f2b1b', NULL);
INSERT INTO public.collections VALUES ('of-a-model', '76d42ad9125d40958ca10dcde3e58110', '{"kernel": {"type": "rbf", "gamma": 0.5000000000000001}, "scale": "standard", "id": null, "keep": [], "columns": [{"name": null, "position": 0, "type": "number"}, {"name": null, "position": 1, "type": "number"}], "model": "gate:1", "warnings": []}', '2026-12-30T11:06:21.072Z', '2026-12-30T11:06:21.139Z', '2026-12-30T11:06:21.217Z');
INSERT INTO public.collections VALUES ('screened', 'b4b07f1af2ec416eadbbdbcd59a515d4', '{"kernel": {"type": "rbf", "gamma": 0.2285714285714287}, "scale": "standard", "id": null, "keep": [], "columns": [{"name": "town", "position": 0, "type": "category"}, {"name": "rooms", "position": 1, "type": "number"}, {"name": "lift", "position": 2, "type": "boolean"}, {"name": "sold", "position": 3, "type": "date", "features": ["days"], "reading": {"date_order": null, "short_years": [1937, 2036], "utc_offset": "+00:00"}}, {"name": "at", "position": 4, "type": "time", "features": ["day_sin", "day_cos"], "reading": {"utc_offset": "+00:00"}}, {"name": "price", "position": 5, "type": "number"}], "model": null, "warnings": [{"code": "missing_values", "message": "Values are missing (1 in column ''rooms'', 1 in column ''price''), the first at X row 1. A missing number or date takes the training median; a missing category matches no named one; a missing text is empty."}]}', '2026-12-30T11:06:20.471Z', '2026-12-30T11:06:20.531Z', '2026-12-30T11:06:20.616Z');
INSERT INTO public.collections VALUES ('mixed', 'eb0327bccf114293b3f8f98198d215f6', '{"kernel": {"type": "mixed", "weights": {"town": 1.0, "rooms": 1.0, "sold": 1.0, "at": 1.0, "price": 1.0, "note": 1.0, "v": 6.0}}, "scale": "auto", "id": null, "keep": ["lift"], "columns": [{"name": "town", "position": 0, "type": "category"}, {"name": "rooms", "position": 1, "type": "number"}, {"name": "sold", "position": 3, "type": "date", "features": ["days"], "reading": {"date_order": null, "short_years": [1937, 2036], "utc_offset": "+00:00"}}, {"name": "at", "position": 4, "type": "time", "features": ["day_sin", "day_cos"], "reading": {"utc_offset": "+00:00"}}, {"name": "price", "position": 5, "type": "number"}, {"name": "note", "position": 6, "type": "text"}, {"name": "v", "position": 7, "type": "vector", "size": 2}], "model": null, "warnings": []}', '2026-12-30T11:06:20.063Z', '2026-12-30T11:06:20.124Z', '2026-12-30T11:06:20.241Z');
INSERT INTO public.collections VALUES ('strings', '95951dccc77f40b98bbcc13a77dd1908', '{"kernel": {"type": "spectrum", "normalize": true, "k": 3, "columns": ["note"]}, "scale": "none", "id": null, "keep": ["note"], "columns": [{"name": "town", "position": 0, "type": "unused", "reason": "nothing that the kernel reads"}, {"name": "rooms", "position": 1, "type": "unused", "reason": "nothing that the kernel reads"}, {"name": "lift", "position": 2, "type": "unused", "reason": "nothing that the kernel reads"}, {"name": "sold", "position": 3, "type": "unused", "reason": "nothing that the kernel reads"}, {"name": "at", "position": 4, "type": "unused", "reason": "nothing that the kernel reads"}, {"name": "price", "position": 5, "type": "unused", "reason": "nothing that the kernel reads"}, {"name": "note", "position": 6, "type": "text"}, {"name": "v", "position": 7, "type": "unused", "reason": "nothing that the kernel reads"}], "model": null, "warnings": []}', '2026-12-30T11:06:20.761Z', '2026-12-30T11:06:20.812Z', '2026-12-30T11:06:20.893Z');
INSERT INTO public.jobs VALUES ('a850e4f2420344b88ce16298fd107148', 'gate', 'succeeded', 1, '{"input": {"key": "inputs/a850e4f2420344b88ce16298fd107148.joblib", "sha256": "f5ffa2af496834d0f4fa13c1869497e839f1eb4fa8a49f0b1ed234bf2008a4f2", "size_bytes": 861}, "activate": true, "timeout_seconds": 3600}', 1, NULL, '2026-12-30T11:06:13.176Z', '2026-12-30T11:06:18.261Z', '2026-12-30T11:06:18.355Z', 'first', '6e9055ba7873f7c176cfbc31532eed786efc09bb76435dc4983ad960e77463e9', 'train', NULL);
INSERT INTO public.jobs VALUES ('78e60124c87a4b45ba6929dc3cf8d1a5', 'gate', 'succeeded', 1, '{"input": {"key": "inputs/78e60124c87a4b45ba6929dc3cf8d1a5.joblib", "sha256": "a14b7324bb045785e7abe87db07e6a91800d25b0c3206c218de8e66da5a844af", "size_bytes": 867}, "activate": true, "timeout_seconds": 3600}', 2, NULL, '2026-12-30T11:06:18.440Z', '2026-12-30T11:06:18.486Z', '2026-12-30T11:06:18.570Z', 'second', 'cce3469f98628bd6550f48b185da05dcc387c344ccba2c3f8385210891aef511', 'train', NULL);
INSERT INTO public.jobs VALUES ('6b36b0f7df214723befa0f62d5977de2', 'gate', 'succeeded', 1, '{"input": {"key": "inputs/6b36b0f7df214723befa0f62d5977de2.joblib", "sha256": "9801d52d74fdba94879ea780e257ccaa05c29fe913413e9e3379e523e99bfd58", "size_bytes": 879}, "activate": false, "timeout_seconds": 3600}', 3, NULL, '2026-12-30T11:06:18.604Z', '2026-12-30T11:06:18.629Z', '2026-12-30T11:06:18.702Z', 'inactive', 'e4783acb5da6603a210b0ea60c870e2ffa2c1edc6f6ff1d7ac330a73472cff99', 'train', NULL);
INSERT INTO public.jobs VALUES ('c20560d3706a4d99a2548aef56dd2c8c', 'again', 'succeeded', 1, '{"input": {"key": "inputs/c20560d3706a4d99a2548aef56dd2c8c.joblib", "sha256": "683269ac3a1e54f2ce0478b492469f43d409c13d7f378dd7276f3d1f1f5116e4", "size_bytes": 873}, "activate": true, "timeout_seconds": 3600}', 1, NULL, '2026-12-30T11:06:19.907Z', '2026-12-30T11:06:19.929Z', '2026-12-30T11:06:19.992Z', 'deleted', '53cbf0e16c4891a65a9c86f3f2d452758a60affdbbd20d3c69dd11f17db68c1b', 'train', NULL);
INSERT INTO public.jobs VALUES ('7f9f9ec5d9d247c69aacbffc71964f8d', 'gate', 'failed', 0.7853648124692477, '{"input": {"key": "inputs/7f9f9ec5d9d247c69aacbffc71964f8d.joblib", "sha256": "8cecb516f13fc8a3b2a83b815eae1e32639870aa6740a282d30a8d87728250b3", "size_bytes": 96826}, "activate": true, "timeout_seconds": 1}', NULL, '{"kind": "invalid", "code": "timed_out", "message": "The fit was stopped after timeout_seconds (1). Allow it more time, lower C, scale the columns, or send fewer rows.", "errors": [["timeout_seconds", "The fit was stopped after timeout_seconds (1). Allow it more time, lower C, scale the columns, or send fewer rows."]]}', '2026-12-30T11:06:18.800Z', '2026-12-30T11:06:18.838Z', '2026-12-30T11:06:19.886Z', NULL, NULL, 'train', NULL);
INSERT INTO public.jobs VALUES ('eb0327bccf114293b3f8f98198d215f6', 'mixed', 'succeeded', 1, '{"input": {"key": "inputs/eb0327bccf114293b3f8f98198d215f6.joblib", "sha256": "8783b74c5e2c1ccaf3ea5f4dd4cf6fdec36815888518c5182d09ab9db327afad", "size_bytes": 3865}, "timeout_seconds": 3600, "replaces": null}', NULL, NULL, '2026-12-30T11:06:20.063Z', '2026-12-30T11:06:20.088Z', '2026-12-30T11:06:20.149Z', NULL, NULL, 'collection', '{}');
INSERT INTO public.jobs VALUES ('65681960dbbd4139868c0055b9cce5d8', 'strings', 'succeeded', 1, '{"input": {"key": "inputs/65681960dbbd4139868c0055b9cce5d8.joblib", "sha256": "a37e681757d2b8c36ccfa46e0b8d7fd3485ad14fb21a6f54e56cf84a390760d7", "size_bytes": 89}, "timeout_seconds": 3600}', NULL, NULL, '2026-12-30T11:06:20.915Z', '2026-12-30T11:06:20.936Z', '2026-12-30T11:06:21.031Z', NULL, NULL, 'duplicates', '{"min_similarity": 0.99, "n_items": 6, "n_pairs": 2, "n_groups": 2}');
INSERT INTO public.jobs VALUES ('b4b07f1af2ec416eadbbdbcd59a515d4', 'screened', 'succeeded', 1, '{"input": {"key": "inputs/b4b07f1af2ec416eadbbdbcd59a515d4.joblib", "sha256": "a81e0b5f790e7fb3dd0e2915e88fb922848be6076dd80f62f4153a479b535d29", "size_bytes": 3106}, "timeout_seconds": 3600, "replaces": null}', NULL, NULL, '2026-12-30T11:06:20.471Z', '2026-12-30T11:06:20.495Z', '2026-12-30T11:06:20.562Z', NULL, NULL, 'collection', '{}');
INSERT INTO public.jobs VALUES ('15f8fc6835974697ab4b1eb824206c5c', 'mixed', 'succeeded', 1, '{"input": {"key": "inputs/15f8fc6835974697ab4b1eb824206c5c.joblib", "sha256": "a37e681757d2b8c36ccfa46e0b8d7fd3485ad14fb21a6f54e56cf84a390760d7", "size_bytes": 89}, "timeout_seconds": 3600}', NULL, NULL, '2026-12-30T11:06:20.315Z', '2026-12-30T11:06:20.339Z', '2026-12-30T11:06:20.420Z', NULL, NULL, 'duplicates', '{"min_similarity": 0.99, "n_items": 6, "n_pairs": 1, "n_groups": 1}');
INSERT INTO public.jobs VALUES ('95951dccc77f40b98bbcc13a77dd1908', 'strings', 'succeeded', 1, '{"input": {"key": "inputs/95951dccc77f40b98bbcc13a77dd1908.joblib", "sha256": "b4536c9b5447f64b248f178cfb834716fb390623accaaaac065d52db519e7477", "size_bytes": 2116}, "timeout_seconds": 3600, "replaces": null}', NULL, NULL, '2026-12-30T11:06:20.761Z', '2026-12-30T11:06:20.781Z', '2026-12-30T11:06:20.839Z', NULL, NULL, 'collection', '{}');
INSERT INTO public.jobs VALUES ('0fb6d8bd49d044f595c4041c693173d8', 'screened', 'succeeded', 1, '{"input": {"key": "inputs/0fb6d8bd49d044f595c4041c693173d8.joblib", "sha256": "a37e681757d2b8c36ccfa46e0b8d7fd3485ad14fb21a6f54e56cf84a390760d7", "size_bytes": 89}, "timeout_seconds": 3600}', NULL, NULL, '2026-12-30T11:06:20.641Z', '2026-12-30T11:06:20.664Z', '2026-12-30T11:06:20.725Z', NULL, NULL, 'duplicates', '{"min_similarity": 0.99, "n_items": 6, "n_pairs": 2, "n_groups": 2}');
INSERT INTO public.jobs VALUES ('76d42ad9125d40958ca10dcde3e58110', 'of-a-model', 'succeeded', 1, '{"input": {"key": "inputs/76d42ad9125d40958ca10dcde3e58110.joblib", "sha256": "bd7336e9ee0ba850058f79e1d4cc0844b5578427212d49f292a38fc7ebffddff", "size_bytes": 1586}, "timeout_seconds": 3600, "replaces": null}', NULL, NULL, '2026-12-30T11:06:21.072Z', '2026-12-30T11:06:21.106Z', '2026-12-30T11:06:21.168Z', NULL, NULL, 'collection', '{}');
INSERT INTO public.jobs VALUES ('0a8ae54826594cea9aaa0295114329c8', 'again', 'queued', 0, '{"input": {"key": "inputs/0a8ae54826594cea9aaa0295114329c8.joblib", "sha256": "4acb41fdb8a5886700541cefb794c63517227c4ba23bb82285f569c6661c8970", "size_bytes": 867}, "activate": true, "timeout_seconds": 3600}', NULL, NULL, '2026-12-30T11:06:25.160Z', NULL, NULL, 'queued', '1c73588bd9e6ab38ee15d4c3b9ef2c53c5b74c3ad9661aa773787a0bd5732dab', 'train', NULL);
INSERT INTO public.jobs VALUES ('3be324ced56d4def8d32e46fc42f2b1b', 'of-a-model', 'succeeded', 1, '{"input": {"key": "inputs/3be324ced56d4def8d32e46fc42f2b1b.joblib", "sha256": "a37e681757d2b8c36ccfa46e0b8d7fd3485ad14fb21a6f54e56cf84a390760d7", "size_bytes": 89}, "timeout_seconds": 3600}', NULL, NULL, '2026-12-30T11:06:21.254Z', '2026-12-30T11:06:21.295Z', '2026-12-30T11:06:21.360Z', NULL, NULL, 'duplicates', '{"min_similarity": 0.99, "n_items": 6, "n_pairs": 2, "n_groups": 2}');
INSERT INTO public.jobs VALUES ('e5fef0643bea44e88ac02e4bfdebb8f9', 'gate', 'cancelled', 0, '{"input": {"key": "inputs/e5fef0643bea44e88ac02e4bfdebb8f9.joblib", "sha256": "d5f38c802d62ef9b184233c51974a01d36c5c17b3be2183a6e5a62e1d3417523", "size_bytes": 885}, "activate": true, "timeout_seconds": 3600}', NULL, '{"kind": "conflict", "code": "cancelled", "message": "The job was cancelled.", "errors": []}', '2026-12-30T11:06:25.068Z', NULL, '2026-12-30T11:06:25.129Z', 'cancelled', '048ddb955dfc20ac66bcebd8dd87e62f1edd369499a9d2a2af4f0be542d1f486', 'train', NULL);
INSERT INTO public.jobs VALUES ('3e885d674c20444e98c12e68dd1a8d14', 'later', 'queued', 0, '{"input": {"key": "inputs/3e885d674c20444e98c12e68dd1a8d14.joblib", "sha256": "6dc0f3e706beb5c7f126f63b793c3b557623ac8d326f4f25c2e15a6c9b2e2f17", "size_bytes": 3641}, "timeout_seconds": 3600, "replaces": null}', NULL, NULL, '2026-12-30T11:06:25.194Z', NULL, NULL, NULL, NULL, 'collection', NULL);
INSERT INTO public.kernelsvm_migrations VALUES ('004');
INSERT INTO public.loose_files VALUES ('inputs/a850e4f2420344b88ce16298fd107148.joblib', 'a850e4f2420344b88ce16298fd107148', '2026-12-30T11:06:13.152Z');
INSERT INTO public.loose_files VALUES ('inputs/78e60124c87a4b45ba6929dc3cf8d1a5.joblib', '78e60124c87a4b45ba6929dc3cf8d1a5', '2026-12-30T11:06:18.430Z');
INSERT INTO public.loose_files VALUES ('inputs/6b36b0f7df214723befa0f62d5977de2.joblib', '6b36b0f7df214723befa0f62d5977de2', '2026-12-30T11:06:18.600Z');
INSERT INTO public.loose_files VALUES ('inputs/7f9f9ec5d9d247c69aacbffc71964f8d.joblib', '7f9f9ec5d9d247c69aacbffc71964f8d', '2026-12-30T11:06:18.795Z');
INSERT INTO public.loose_files VALUES ('artifacts/gate-217e16fb48ea44839bf6398d6f42d73b.joblib', '7f9f9ec5d9d247c69aacbffc71964f8d', '2026-12-30T11:06:18.843Z');
INSERT INTO public.loose_files VALUES ('inputs/c20560d3706a4d99a2548aef56dd2c8c.joblib', 'c20560d3706a4d99a2548aef56dd2c8c', '2026-12-30T11:06:19.902Z');
INSERT INTO public.loose_files VALUES ('artifacts/again-fabaef4c2a664d3e80ace44c1ad84ded.joblib', NULL, '2026-12-30T11:06:20.024Z');
INSERT INTO public.loose_files VALUES ('inputs/eb0327bccf114293b3f8f98198d215f6.joblib', 'eb0327bccf114293b3f8f98198d215f6', '2026-12-30T11:06:20.058Z');
INSERT INTO public.loose_files VALUES ('inputs/15f8fc6835974697ab4b1eb824206c5c.joblib', '15f8fc6835974697ab4b1eb824206c5c', '2026-12-30T11:06:20.312Z');
INSERT INTO public.loose_files VALUES ('inputs/b4b07f1af2ec416eadbbdbcd59a515d4.joblib', 'b4b07f1af2ec416eadbbdbcd59a515d4', '2026-12-30T11:06:20.466Z');
INSERT INTO public.loose_files VALUES ('inputs/0fb6d8bd49d044f595c4041c693173d8.joblib', '0fb6d8bd49d044f595c4041c693173d8', '2026-12-30T11:06:20.638Z');
INSERT INTO public.loose_files VALUES ('inputs/95951dccc77f40b98bbcc13a77dd1908.joblib', '95951dccc77f40b98bbcc13a77dd1908', '2026-12-30T11:06:20.756Z');
INSERT INTO public.loose_files VALUES ('inputs/65681960dbbd4139868c0055b9cce5d8.joblib', '65681960dbbd4139868c0055b9cce5d8', '2026-12-30T11:06:20.911Z');
INSERT INTO public.loose_files VALUES ('inputs/76d42ad9125d40958ca10dcde3e58110.joblib', '76d42ad9125d40958ca10dcde3e58110', '2026-12-30T11:06:21.068Z');
INSERT INTO public.loose_files VALUES ('inputs/3be324ced56d4def8d32e46fc42f2b1b.joblib', '3be324ced56d4def8d32e46fc42f2b1b', '2026-12-30T11:06:21.246Z');
INSERT INTO public.loose_files VALUES ('inputs/e5fef0643bea44e88ac02e4bfdebb8f9.joblib', 'e5fef0643bea44e88ac02e4bfdebb8f9', '2026-12-30T11:06:25.060Z');
INSERT INTO public.loose_files VALUES ('inputs/0a8ae54826594cea9aaa0295114329c8.joblib', '0a8ae54826594cea9aaa0295114329c8', '2026-12-30T11:06:25.154Z');
INSERT INTO public.loose_files VALUES ('inputs/3e885d674c20444e98c12e68dd1a8d14.joblib', '3e885d674c20444e98c12e68dd1a8d14', '2026-12-30T11:06:25.188Z');
INSERT INTO public.model_aliases VALUES ('gate', 'production', 1, '2026-12-30T11:06:18.732Z');
INSERT INTO public.model_aliases VALUES ('gate', 'candidate', 3, '2026-12-30T11:06:18.764Z');
INSERT INTO public.model_versions VALUES ('gate', 1, 'a850e4f2420344b88ce16298fd107148', 'artifacts/gate-be2416f16881411b9e5d94c05a879582.joblib', '1eadc6ccfa413a1cc25e4a033ec843331e3d8c9e0f191038170a0d9d89345347', 2724, '{"task": "classification", "kernel": {"type": "rbf", "gamma": 0.5000000000000001}, "loss": "hinge", "C": 1000.0, "nu": null, "epsilon": null, "probability": false, "scale": "standard", "classes": ["first-False", "first-True"], "positive": null, "n_features": 2, "n_support_vectors": 6, "n_samples": 6, "metrics": {"train": {"accuracy": 1.0, "balanced_accuracy": 1.0, "macro_f1": 1.0, "precision": 1.0, "recall": 1.0, "positive": "first-True", "baseline": {"accuracy": 0.5, "balanced_accuracy": 0.5, "macro_f1": 0.3333333333333333}, "classes": ["first-False", "first-True"], "f1": [1.0, 1.0], "confusion_matrix": [[3, 0], [0, 3]]}}, "solver": {"name": "block", "converged": true, "iterations": 15, "seconds": 0.018350123002164764, "kkt_gap": 0.0006393663828394569, "dual_objective": -3.8374886277816422, "duality_gap": 0.6442155745900213, "margin": 0.7219213513266531, "peak_memory_bytes": 152911872}, "tuning": null, "bias": 0.24082362610869104, "weights": null, "warnings": [], "columns": [{"name": null, "position": 0, "type": "number"}, {"name": null, "position": 1, "type": "number"}]}', '2026-12-30T11:06:18.334Z', true);
INSERT INTO public.model_versions VALUES ('gate', 2, '78e60124c87a4b45ba6929dc3cf8d1a5', 'artifacts/gate-5b3c7adadef646059cf24b65a27c5c1a.joblib', '16dc194af4bcfcb05ead966543da34147b6b169b08e004c7ea35f705d1d94fe3', 2724, '{"task": "classification", "kernel": {"type": "rbf", "gamma": 0.5000000000000001}, "loss": "hinge", "C": 1000.0, "nu": null, "epsilon": null, "probability": false, "scale": "standard", "classes": ["second-False", "second-True"], "positive": null, "n_features": 2, "n_support_vectors": 6, "n_samples": 6, "metrics": {"train": {"accuracy": 1.0, "balanced_accuracy": 1.0, "macro_f1": 1.0, "precision": 1.0, "recall": 1.0, "positive": "second-True", "baseline": {"accuracy": 0.5, "balanced_accuracy": 0.5, "macro_f1": 0.3333333333333333}, "classes": ["second-False", "second-True"], "f1": [1.0, 1.0], "confusion_matrix": [[3, 0], [0, 3]]}}, "solver": {"name": "block", "converged": true, "iterations": 15, "seconds": 0.018330507002247032, "kkt_gap": 0.0006393663828394569, "dual_objective": -3.8374886277816422, "duality_gap": 0.6442155745900213, "margin": 0.7219213513266531, "peak_memory_bytes": 153042944}, "tuning": null, "bias": 0.24082362610869104, "weights": null, "warnings": [], "columns": [{"name": null, "position": 0, "type": "number"}, {"name": null, "position": 1, "type": "number"}]}', '2026-12-30T11:06:18.556Z', true);
INSERT INTO public.model_versions VALUES ('gate', 3, '6b36b0f7df214723befa0f62d5977de2', 'artifacts/gate-d7f68a2aeffa4b42adb6158d807ad608.joblib', 'ce2102e8e6f48009f4a85a9b9e59d9746ef69011005ec8baabe793bb255e2346', 2724, '{"task": "classification", "kernel": {"type": "rbf", "gamma": 0.5000000000000001}, "loss": "hinge", "C": 1000.0, "nu": null, "epsilon": null, "probability": false, "scale": "standard", "classes": ["inactive-False", "inactive-True"], "positive": null, "n_features": 2, "n_support_vectors": 6, "n_samples": 6, "metrics": {"train": {"accuracy": 1.0, "balanced_accuracy": 1.0, "macro_f1": 1.0, "precision": 1.0, "recall": 1.0, "positive": "inactive-True", "baseline": {"accuracy": 0.5, "balanced_accuracy": 0.5, "macro_f1": 0.3333333333333333}, "classes": ["inactive-False", "inactive-True"], "f1": [1.0, 1.0], "confusion_matrix": [[3, 0], [0, 3]]}}, "solver": {"name": "block", "converged": true, "iterations": 15, "seconds": 0.01382190400181571, "kkt_gap": 0.0006393663828394569, "dual_objective": -3.8374886277816422, "duality_gap": 0.6442155745900213, "margin": 0.7219213513266531, "peak_memory_bytes": 152977408}, "tuning": null, "bias": 0.24082362610869104, "weights": null, "warnings": [], "columns": [{"name": null, "position": 0, "type": "number"}, {"name": null, "position": 1, "type": "number"}]}', '2026-12-30T11:06:18.689Z', false);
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
