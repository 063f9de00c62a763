"""What every grown-up's screen is made of: the page, pager, dial, chooser and keypad."""
