"""A party as its people start it: from the hall's button, and by giving a name."""

from tests.support.rooms import Device, Party


class Gathering(Party):
    """`guests` holds each phone by its name. The host is "1", and the others are named in the order of their coming."""

    def __init__(self, people=7):
        self.judge = Device()
        self.judge.room_url = self.judge.send("/party/")["Location"]
        self.code, self.guests = self.judge.room_url.split("/")[2], {}
        self.judge.open()
        for _ in range(people):
            self.arrive()

    def arrive(self, **fields):
        name = str(len(self.guests) + 1)
        phone = self.guests[name] = self.visitor() if self.guests else self.judge
        phone.tap("sit/", name=name, **fields)
        return phone

    @property
    def order(self):
        seated = self.scene.seated
        assert list(seated) == list(range(1, len(seated) + 1))
        return [seat.name for seat in seated.values()]

    def seat_id(self, name):
        return self.room.seats.get(name=name).pk
