SELECT pg_logical_emit_message(true, 'test', repeat('x', 1000));
