# A local language model. Until it has been downloaded, the bot answers without it.
services:
  dietbot:
    environment:
      AI_API_URL: http://ollama:11434/v1
      AI_MODEL: ${AI_MODEL:-qwen3:4b-instruct}

  ollama:
    image: ollama/ollama
    environment:
      OLLAMA_CONTEXT_LENGTH: 8192 # a prompt that is too long is cut without a word
      OLLAMA_NO_CLOUD: 1
    volumes:
      - ollama:/root/.ollama
    healthcheck:
      test: [CMD, ollama, list]
      interval: 5s
      retries: 20
    restart: unless-stopped

  ollama-pull:
    image: ollama/ollama
    command: [pull, "${AI_MODEL:-qwen3:4b-instruct}"]
    environment:
      OLLAMA_HOST: ollama:11434
    depends_on:
      ollama:
        condition: service_healthy
    restart: on-failure:3

volumes:
  ollama:
