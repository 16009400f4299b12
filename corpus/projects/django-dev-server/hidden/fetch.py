"""`fetch.py URL` prints the page, once the server that is starting answers."""

import sys
import time
from urllib.error import HTTPError, URLError
from urllib.request import urlopen

for _ in range(400):
    try:
        print(urlopen(sys.argv[1]).read().decode())
        break
    except HTTPError:
        raise
    except URLError:
        time.sleep(0.1)
else:
    sys.exit("The server did not start.")
