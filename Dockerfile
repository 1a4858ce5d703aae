FROM python:3.13-slim

COPY . /source
RUN python -m pip install --no-cache-dir --prefer-binary "/source[server]"
RUN useradd --system werewolf && install --directory --owner werewolf --mode 700 /data

USER werewolf
ENV WEREWOLF_DATA_DIR=/data
VOLUME /data
EXPOSE 8000
HEALTHCHECK CMD ["python", "-c", "import urllib.request; urllib.request.urlopen('http://127.0.0.1:8000/healthz')"]
CMD ["werewolf", "serve"]
