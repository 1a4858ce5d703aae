// The entry of a room's page. It imports every module of the room itself, so that the browser fetches them at once.

import { resendTapsUnder } from "../common/taps.js";
import { roomPath } from "./requests.js";
import "./back.js";
import "./regions.js";
import "./connection.js";
import "./awake.js";
import "./sky.js";
import "./circle.js";
import "./fit.js";
import "./ballots.js";
import "./clock.js";
import "./steady.js";
import "./calls.js"; // Before panels.js: it must see whether a panel is open before a repaint closes that panel.
import "./panel_state.js";
import "./panels.js";
import "./tick_order.js";
import "./picker_words.js";
import "./picker.js";
import "./real_cards.js";
import "./veils.js";

resendTapsUnder(roomPath);
// The query asks for a one-time notice or panel, which a reload must not show again.
if (location.search) history.replaceState(null, "", location.pathname);
