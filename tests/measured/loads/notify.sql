NOTIFY changes;
