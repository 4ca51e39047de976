import subprocess
import sys
import threading

import pytest

from game import background


def test_jobs_are_done_in_order_and_off_the_main_thread():
    queue, done = background.Queue("test"), []
    for number in range(200):
        queue.submit(lambda n: done.append((n, threading.current_thread().name)), number)
    queue.finish()
    assert done == [(number, "test") for number in range(200)]


def test_a_failure_goes_to_its_future_and_the_queue_goes_on():
    queue = background.Queue("test")
    failed, next_one = queue.submit(int, "x"), queue.submit(int, "7")
    assert next_one.result(30) == 7
    with pytest.raises(ValueError, match="'x'"):
        failed.result()


def test_a_cancelled_job_is_not_done():
    queue, go, done = background.Queue("test"), threading.Event(), []
    queue.submit(go.wait, 30)
    queue.submit(done.append, "unwanted").cancel()
    queue.submit(done.append, "wanted")
    go.set()
    queue.finish()
    assert done == ["wanted"]


def test_a_save_does_not_wait_behind_slow_work():
    go = threading.Event()
    slow = [
        queue.submit(go.wait, 30)
        for queue in vars(background).values()
        if isinstance(queue, background.Queue) and queue is not background.saving
    ]
    background.saving.submit(int).result(20)
    assert slow and not any(job.done() for job in slow)
    go.set()


def test_replies_come_only_when_asked_for_and_in_order():
    replies, go, heard = background.Replies(), threading.Event(), []
    slow, quick = background.Queue("slow").submit(go.wait, 30), background.Queue("quick").submit(str, "quick")
    for job in (slow, quick):
        replies.expect(job, lambda done: heard.append(done.result()))
    quick.result()
    replies.deliver()
    go.set()
    slow.result()
    assert not heard
    while replies.waiting:
        replies.deliver()
    assert heard == [True, "quick"]


def test_the_program_ends_after_its_saves_but_not_after_a_job_that_hangs():
    program = (
        "import time; from game import background as b; b.family_files.submit(time.sleep, 600);"
        "b.saving.submit(time.sleep, 0.2); b.saving.submit(print, 'saved')"
    )
    assert subprocess.check_output([sys.executable, "-c", program], text=True, timeout=60) == "saved\n"
