// The way back to a batch's summary, which sent along the view that it had.

const sentView = new URLSearchParams(location.search).get("view");
if (sentView && byId("back")) byId("back").hash = sentView;
