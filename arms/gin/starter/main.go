package main

import "log"

func main() {
	log.Fatal(router().Run("127.0.0.1:8080"))
}
