# The app at https://DOMAIN, behind Caddy. See docs/hosting.md.
name: werewolf

services:
  werewolf:
    build: .
    restart: unless-stopped
    environment:
      WEREWOLF_PUBLIC_URL: https://${DOMAIN:?Put DOMAIN=werewolf.example.org in a file named .env}
      WEREWOLF_ROOM_PASSPHRASE: ${WEREWOLF_ROOM_PASSPHRASE:-}
      # Only Caddy can reach the app, and it replaces whatever a client wrote in that header.
      WEREWOLF_TRUST_X_FORWARDED_FOR: "1"
    volumes:
      - games:/data

  caddy:
    image: caddy:2
    restart: unless-stopped
    depends_on:
      - werewolf
    environment:
      DOMAIN: ${DOMAIN}
    ports:
      - 80:80
      - 443:443
      - 443:443/udp
    volumes:
      - ./Caddyfile:/etc/caddy/Caddyfile:ro
      - certificates:/data

volumes:
  games:
  certificates:
