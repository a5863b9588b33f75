// All that the relay uses of Playwright's private API. A test fails when an upgrade moves it.

/**
 * The browser's own end of a CDP session, or null if the browser belongs to another process. Playwright's client
 * layer costs more than the browser does. The session is ours alone, so its events can be taken from that layer too.
 */
exports.directLine = function directLine(cdp) {
  if (cdp._connection.isRemote()) return null;
  const inner = cdp._connection.toImpl(cdp);
  return { send: inner._session.send.bind(inner._session), events: inner.removeAllListeners("event") };
};
