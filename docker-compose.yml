services:
  kernelsvm:
    build: .
    init: true
    restart: unless-stopped
    # The service asks for no key, so only this machine may reach it.
    ports:
      - "127.0.0.1:8000:8000"
    volumes:
      - models:/models
    # Longer than the 35 seconds that requests are given to finish.
    stop_grace_period: 45s

volumes:
  models:
