sh tests/test.sh
