COPY keyed (filler) FROM PROGRAM 'seq -f %095g 2000'; -- pgcontend: rows 2000
