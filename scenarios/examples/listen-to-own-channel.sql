LISTEN room_:client_id;
\sleep 3600 s
