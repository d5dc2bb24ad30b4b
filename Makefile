WEB := services/gateway/web

.PHONY: generate
generate: ## Rewrite the API documents and the web app's types from api/*.go
	go run -trimpath ./tests/contract/generate
	if [ -d $(WEB)/node_modules ]; then npm --prefix $(WEB) run generate; fi
