"""The players' voices in a real browser: when they are fetched, and what is played."""

from tests.support.doudizhu import Round
from tests.support.staged import StagedTable, frame_for

SKIPS_LOBBY = True
EAVESDROP = """{
    window.clips = [];
    window.buzzes = 0;
    navigator.vibrate = () => ++buzzes;
    const start = AudioBufferSourceNode.prototype.start;
    AudioBufferSourceNode.prototype.start = function (when) {
        if (when === undefined) clips.push(this.buffer.duration);
        start.call(this, when);
    };
    // However slow the machine, no call is too late.
    performance.now = () => 0;
}"""


def test_calls_are_fetched_after_the_first_move_and_spoken_in_each_seat_s_voice(phone):
    page, fetched = phone(), []
    page.add_init_script(EAVESDROP)
    page.on(
        "request", lambda request: "/voices/" in request.url and fetched.append(request.url.split("/")[-1])
    )
    hand = Round.playing("33456", "44789", "55TJQ")

    def frame():
        shown = frame_for("doudizhu", hand.state, 3, events=hand.events)
        for seat, avatar in zip(shown["seats"], ("tiger", "rabbit", "ox"), strict=True):
            seat["avatar"] = avatar
        return shown

    table = StagedTable(page, frame(), "doudizhu")
    page.tap("[data-action=hint]")
    table.show(table.frame | {"seq": 2})
    assert not table.frames()
    assert fetched == []

    for count, ranks in enumerate(("33", "44", "55"), 1):
        hand.play(ranks)
        table.follow(frame())
        page.wait_for_function(f"() => clips.length === {count}")
    assert sorted(fetched) == ["climbing-man.mp3", "climbing-woman.mp3", "climbing.json"]
    assert all(0.3 < seconds < 1.5 for seconds in page.evaluate("clips"))
    assert page.evaluate("buzzes") == 1
