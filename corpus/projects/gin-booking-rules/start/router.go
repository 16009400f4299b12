package main

import (
	"net/http"

	"github.com/gin-gonic/gin"
)

type booking struct {
	Name   string `json:"name"`
	Guests int    `json:"guests"`
}

func router() *gin.Engine {
	bookings := []booking{}
	engine := gin.New()
	engine.GET("/bookings", func(c *gin.Context) { c.JSON(http.StatusOK, bookings) })
	engine.POST("/bookings", func(c *gin.Context) {
		var wanted booking
		_ = c.ShouldBindJSON(&wanted)
		bookings = append(bookings, wanted)
		c.JSON(http.StatusCreated, wanted)
	})
	return engine
}
