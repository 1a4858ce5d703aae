// Tells the server the founder's time zone, by which a club's evenings fall into its seasons.
"use strict";

document.querySelector("[name=time_zone]").value = Intl.DateTimeFormat().resolvedOptions().timeZone || "";
