role: working
