"""Running a command as an operator would."""


def succeeds(hall, *arguments):
    done = hall.run(*map(str, arguments))
    assert (done.returncode, done.stderr) == (0, ""), done.stdout + done.stderr
    return done.stdout


def refusal(hall, *arguments):
    done = hall.run(*map(str, arguments))
    assert (done.returncode, done.stdout, done.stderr.count("\n")) == (1, "", 1), done.stderr
    return done.stderr
