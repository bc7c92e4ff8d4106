-- Readers who meet on one leaf and one heap page, and so on their pins.
SELECT v FROM owners WHERE id = 1;
SELECT v FROM owners WHERE id = 2;
