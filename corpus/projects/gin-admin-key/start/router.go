package main

import (
	"net/http"

	"github.com/gin-gonic/gin"
)

func requireKey(c *gin.Context) {
	if c.GetHeader("X-Key") != "back-office" {
		c.JSON(http.StatusUnauthorized, gin.H{"error": "no key"})
	}
}

func router() *gin.Engine {
	open := true
	engine := gin.New()
	engine.GET("/status", func(c *gin.Context) { c.JSON(http.StatusOK, gin.H{"open": open}) })
	admin := engine.Group("/admin")
	admin.GET("/takings", func(c *gin.Context) { c.JSON(http.StatusOK, gin.H{"cents": 48200}) })
	admin.Use(requireKey)
	admin.POST("/close", func(c *gin.Context) {
		open = false
		c.Status(http.StatusNoContent)
	})
	return engine
}
