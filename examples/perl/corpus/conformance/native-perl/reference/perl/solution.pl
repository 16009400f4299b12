sub answer { 42 }
