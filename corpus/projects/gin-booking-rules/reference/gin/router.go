package main

import (
	"net/http"

	"github.com/gin-gonic/gin"
)

type booking struct {
	Name   string `json:"name" binding:"required"`
	Guests int    `json:"guests" binding:"min=1,max=12"`
}

func router() *gin.Engine {
	bookings := []booking{}
	engine := gin.New()
	engine.GET("/bookings", func(c *gin.Context) { c.JSON(http.StatusOK, bookings) })
	engine.POST("/bookings", func(c *gin.Context) {
		var wanted booking
		if err := c.ShouldBindJSON(&wanted); err != nil {
			c.JSON(http.StatusBadRequest, gin.H{"error": err.Error()})
			return
		}
		bookings = append(bookings, wanted)
		c.JSON(http.StatusCreated, wanted)
	})
	return engine
}
