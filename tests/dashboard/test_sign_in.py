"""Streamlit's OIDC login, against a small identity provider on loopback."""

import json
import shutil
import time
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from threading import Thread
from urllib.parse import parse_qsl, urlencode, urlsplit

import pytest
import tomlkit
from joserfc import jwt
from joserfc.jwk import RSAKey
from playwright.sync_api import expect

from data.warehouse import Warehouse
from evaluation.benchmarks.dashboard_viewer import serving
from evaluation.benchmarks.running import environment_for


class Provider(BaseHTTPRequestHandler):
    """Signs in whoever comes as the General Counsel. The nonce doubles as the code."""

    key = RSAKey.generate_key(auto_kid=True)

    @property
    def issuer(self):
        return f"http://127.0.0.1:{self.server.server_port}"

    def do_GET(self):
        address = urlsplit(self.path)
        if address.path == "/authorize":
            asked = dict(parse_qsl(address.query))
            answer = urlencode({"code": asked["nonce"], "state": asked["state"]})
            self.send_response(302)
            self.send_header("Location", f"{asked['redirect_uri']}?{answer}")
            self.end_headers()
        elif address.path == "/keys":
            self.reply({"keys": [self.key.as_dict(private=False)]})
        else:
            paths = {"authorization_endpoint": "/authorize", "token_endpoint": "/token", "jwks_uri": "/keys"}
            self.reply({"issuer": self.issuer} | {name: self.issuer + path for name, path in paths.items()})

    def do_POST(self):
        form, now = (
            dict(parse_qsl(self.rfile.read(int(self.headers["Content-Length"])).decode())),
            time.time(),
        )
        claims = {"iss": self.issuer, "aud": "smallprint", "sub": "1", "name": "General Counsel"}
        claims |= {"nonce": form["code"], "iat": int(now), "exp": int(now) + 600}
        token = jwt.encode({"alg": "RS256", "kid": self.key.kid}, claims, self.key)
        self.reply({"access_token": "unused", "token_type": "Bearer", "id_token": token})

    def reply(self, body):
        self.send_response(200)
        self.send_header("Content-Type", "application/json")
        self.end_headers()
        self.wfile.write(json.dumps(body).encode())


@pytest.fixture
def provider():
    with ThreadingHTTPServer(("127.0.0.1", 0), Provider) as server:
        Thread(target=server.serve_forever, daemon=True).start()
        yield f"http://127.0.0.1:{server.server_port}"
        server.shutdown()


def test_nothing_is_shown_before_signing_in_and_decisions_bear_the_users_name(
    browser, provider, samples_home, tmp_path
):
    home = shutil.copytree(samples_home, tmp_path / "home")
    environment = environment_for(home)
    auth = {
        "redirect_uri": f"http://127.0.0.1:{environment['SMALLPRINT_DASHBOARD_PORT']}/oauth2callback",
        "cookie_secret": "a long secret that only this test knows",
        "client_id": "smallprint",
        "client_secret": "unchecked",
        "server_metadata_url": f"{provider}/metadata",
    }
    (tmp_path / ".streamlit").mkdir()
    (tmp_path / ".streamlit" / "secrets.toml").write_text(tomlkit.dumps({"auth": auth}))
    with serving(environment | {"HOME": str(tmp_path)}) as (url, _):
        page = browser.new_page()
        page.goto(f"{url}/contracts")
        expect(page.get_by_role("heading", name="Sign in")).to_be_visible()
        assert "harsh_saas" not in page.content()
        page.get_by_role("button", name="Sign in").click()
        page.get_by_role("link", name="harsh_saas.txt").first.click()
        page.get_by_role("link", name="Redlines").click()
        page.get_by_role("button", name="Approve", exact=True).first.click()
        expect(page.get_by_role("button", name="Undo")).to_be_visible()
        expect(page.get_by_placeholder("Your name")).to_have_count(0)
    with Warehouse(home).transaction() as db:
        assert db.column("SELECT reviewer FROM decisions") == ["General Counsel"]
