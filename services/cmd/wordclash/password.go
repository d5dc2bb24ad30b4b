package main

import (
	"context"
	"fmt"

	"github.com/wordclash/wordclash/api"
	"github.com/wordclash/wordclash/api/client"
)

// operator is how a command reaches a running server.
type operator struct {
	Server     string `default:"http://127.0.0.1:8080" placeholder:"URL" help:"The running server."`
	AdminToken string `required:"" placeholder:"TOKEN" help:"The operator's token."`
}

func (o operator) client() *client.Client { return &client.Client{URL: o.Server, Token: o.AdminToken} }

type resetPasswordCommand struct {
	Operator operator `embed:""`
	Name     string   `arg:"" help:"The account's name."`
}

func (c *resetPasswordCommand) Run(ctx context.Context) error {
	reset, err := client.Do(ctx, c.Operator.client(), api.ResetPassword, api.PlayerRef{Name: c.Name})
	if err == nil {
		_, err = fmt.Printf("The new password of %s is %s\n", c.Name, reset.Password)
	}
	return err
}
