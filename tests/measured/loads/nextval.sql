SELECT nextval('ids');
