import hashlib
import threading
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer

import numpy as np
import onnx
import pytest
from onnx import numpy_helper

from assistant import paths
from assistant.inference import hub
from assistant.inference.build import cached
from assistant.inference.quantise import quantise
from assistant.inference.session import open_session
from assistant.inference.worker import Worker
from tests.sounds import command, fixture


def test_a_quantised_graph_holds_int8_and_gives_nearly_the_same_result(tmp_path):
    random = np.random.default_rng(0)
    table, weight = random.normal(size=(100, 64)).astype("f"), random.normal(size=(80, 64)).astype("f")
    model = onnx.parser.parse_model(
        '<ir_version: 9, opset_import: ["": 20]> g (int64[n] ids) => (float[n, 80] y)'
        "{ x = Gather(table, ids) turned = Transpose(weight) y = MatMul(x, turned) }"
    )
    model.graph.initializer.extend([numpy_helper.from_array(table, "table"), numpy_helper.from_array(weight, "weight")])
    quantise(model)
    onnx.save(model, tmp_path / "model.onnx")
    (result,) = open_session(tmp_path / "model.onnx").run(None, {"ids": np.array([3, 99])})
    assert np.allclose(result, table[[3, 99]] @ weight.T, atol=0.4)
    assert (tmp_path / "model.onnx").stat().st_size < 0.4 * (table.nbytes + weight.nbytes)


def test_an_interrupted_build_leaves_nothing_and_is_tried_again(tmp_path, monkeypatch):
    monkeypatch.setenv("ASSISTANT_CACHE", str(tmp_path))

    def interrupted(folder):
        (folder / "half").touch()
        raise KeyboardInterrupt

    with pytest.raises(KeyboardInterrupt):
        cached("thing", b"key", interrupted)
    assert not list(tmp_path.rglob("half"))
    assert (cached("thing", b"key", lambda folder: (folder / "whole").touch()) / "whole").exists()


class BrokenHub(BaseHTTPRequestHandler):
    """Serves a file that is not the one asked for, or refuses."""

    status = 200

    def do_HEAD(self):
        self.send_response(self.status)
        for header in {
            "X-Repo-Commit": "0" * 40,
            "ETag": f'"{hashlib.sha256(b"half").hexdigest()}"',
            "Content-Length": "4",
        }.items():
            self.send_header(*header)
        self.end_headers()

    def do_GET(self):
        self.do_HEAD()
        self.wfile.write(b"half")

    def log_message(self, *_):
        pass


@pytest.mark.parametrize(("status", "cause"), [(200, "wrong hash"), (404, "cannot download")])
def test_a_failed_download_is_one_clear_line_and_leaves_no_model(tmp_path, monkeypatch, status, cause):
    with ThreadingHTTPServer(("127.0.0.1", 0), type("Hub", (BrokenHub,), {"status": status})) as server:
        threading.Thread(target=server.serve_forever, daemon=True).start()
        monkeypatch.setenv("HF_ENDPOINT", f"http://127.0.0.1:{server.server_port}")
        monkeypatch.setenv("HF_HUB_CACHE", str(tmp_path / "hub"))
        monkeypatch.setenv("ASSISTANT_CACHE", str(tmp_path / "cache"))
        result = command("transcribe", fixture("stop"))
        server.shutdown()
    assert result.returncode == 1
    assert cause in result.stderr.splitlines()[-1]
    assert "Traceback" not in result.stderr
    assert not list((tmp_path / "cache").rglob("*.onnx"))


def test_every_source_has_a_licence_and_our_weights_stay_small():
    assert all(
        source.licence and all(len(digest) == 64 for digest in source.files.values())
        for source in hub.sources().values()
    )
    assert sum(path.stat().st_size for path in paths.shipped("models").rglob("*")) < 40e6


def test_a_worker_runs_urgent_jobs_first_and_skips_cancelled_ones():
    worker, gate, ran = Worker("test"), threading.Event(), []
    worker.submit(gate.wait, lambda _: None)
    jobs = [worker.submit(lambda rank=rank: ran.append(rank), lambda _: None, rank) for rank in (3, 1, 2)]
    jobs[2].cancel()
    gate.set()
    worker.close()
    assert ran == [1, 3]
