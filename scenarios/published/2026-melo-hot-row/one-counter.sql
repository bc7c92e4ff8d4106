UPDATE inventory SET reserved = reserved + 1 WHERE id = 1;
