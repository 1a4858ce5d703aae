// Sends the founder's time zone, which decides the date, and so the season, of each of the club's games.

document.querySelector("[name=time_zone]").value = Intl.DateTimeFormat().resolvedOptions().timeZone || "";
