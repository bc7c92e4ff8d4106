\set room random(0, 99)
SELECT pg_notify('room_' || :room, 'news');
