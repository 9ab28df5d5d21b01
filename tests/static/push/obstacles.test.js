import assert from "node:assert/strict";
import { test } from "node:test";
import { obstacle } from "#static/push/obstacles.js";

test("a browser that cannot have notifications is told why", () => {
  const able = { userAgent: "iPhone", touchPoints: 5, isSecure: true, hasPush: true };
  assert.equal(obstacle(able), null);
  assert.equal(obstacle({ ...able, isSecure: false }), "http");
  assert.equal(obstacle({ ...able, userAgent: "iPhone MicroMessenger/8.0" }), "wechat");
  assert.equal(obstacle({ ...able, hasPush: false }), "iphone");
  assert.equal(obstacle({ ...able, hasPush: false, userAgent: "Macintosh" }), "iphone");
  assert.equal(obstacle({ ...able, hasPush: false, userAgent: "Android" }), "browser");
});
