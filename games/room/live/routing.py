from django.urls import path

from games.room.live.consumers import RoomConsumer

websocket_urlpatterns = [path("r/<str:code>/socket/", RoomConsumer.as_asgi())]  # type: ignore[arg-type]
