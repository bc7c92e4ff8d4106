SELECT pg_logical_emit_message(false, 'test', repeat('x', 1000000));
