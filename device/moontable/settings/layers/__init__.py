"""What is in force on a running table: the SD card's file, then a stick's, and then the parents' corner."""
