"""The names that we use in libraries which do not promise them. An upgrade that moves one fails here.

The source is read, not imported, since importing Daphne's server installs its reactor.
"""

import ast
import re
import tomllib
from functools import cache
from importlib.metadata import distribution
from pathlib import Path

import pytest
from packaging.requirements import Requirement

from tests.support.hall import ROOT

# By distribution, and then by module or class. A method that we override or call has its parameters.
NAMES = {
    "daphne": {
        "daphne.server": "twisted_loop",
        "daphne.server:Server": "connections abort_start listen_success(port) application_checker() "
        "create_application(protocol,scope) protocol_disconnected(protocol) timeout_checker() "
        "kill_all_applications()",
        "daphne.http_protocol:WebRequest": "check_timeouts()",
        "daphne.ws_protocol:WebSocketFactory": "protocol",
        "daphne.ws_protocol:WebSocketProtocol": "application_queue application_type muted server "
        "check_timeouts() onMessage(payload,isBinary) serverClose(code)",
    },
    "twisted": {
        "twisted.internet.abstract:FileDescriptor": "_tempDataLen connected dataBuffer offset",
        "twisted.internet.asyncioreactor": "callWithLogger",
        "twisted.internet.tcp:Connection": "writeSomeData(data)",
        "twisted.web.http:HTTPChannel": "_path loseConnection()",
        "twisted.web.http:Request": "_parsePOSTFormSubmission gotLength(length) handleContentChunk(data) "
        "requestReceived(command,path,version)",
    },
    "autobahn": {
        "autobahn.twisted.websocket:WebSocketAdapterProtocol": "connectionMade() dataReceived(data)",
        "autobahn.websocket.protocol:WebSocketProtocol": "STATE_OPEN autoPingTimeoutCall current_frame data "
        "inside_message state sendCloseFrame(code,reasonUtf8,isReply)",
        "autobahn.websocket.protocol:WebSocketServerProtocol": "websocket_extensions_in_use",
    },
    "celery": {
        "celery.beat:Scheduler": "adjust(n,drift) apply_entry(entry,producer) populate_heap(event_t,heapify)",
        "celery.loaders.base:BaseLoader": "import_from_cwd(module,imp,package)",
        "celery.worker.state": "should_stop",
    },
    "kombu": {"kombu.transport.memory:Channel": "_get(queue,timeout) _queue_for(queue)"},
    "django": {
        "django.db.backends.base.base:BaseDatabaseWrapper": "wrap_database_errors()",
        "django.db.backends.sqlite3.base:DatabaseWrapper": "_start_transaction_under_autocommit() "
        "create_cursor(name) get_new_connection(conn_params) transaction_mode",
        "django.db.backends.sqlite3.base:SQLiteCursorWrapper": "convert_query(query,param_names)",
        "django.http.request:HttpRequest": "parse_file_upload(META,post_data)",
    },
    "django-allauth": {
        "allauth.mfa.recovery_codes.internal.auth:RecoveryCodes": "get_unused_codes()",
        "allauth.mfa.totp.internal.auth": "generate_totp_secret(length) validate_totp_code(secret,code)",
        "allauth.mfa.totp.internal.auth:TOTP": "activate(user,secret) validate_code(code)",
    },
    "django-rest-knox": {
        "knox.auth:TokenAuthentication": "authenticate_credentials(token) validate_user(auth_token)",
        "knox.crypto": "hash_token(token)",
    },
}
PLACES = [(library, place) for library, places in NAMES.items() for place in places]
# Django documents the first two, and named tuples the rest.
DOCUMENTED = {"_meta", "_base_manager", "_asdict", "_fields", "_replace", "_exit"}


@cache
def parsed(path):
    return ast.parse(Path(path).read_bytes())


def defined_in(tree):
    for node in ast.walk(tree):
        match node:
            case ast.FunctionDef(name=name, args=arguments) | ast.AsyncFunctionDef(name=name, args=arguments):
                names = [each.arg for each in (*arguments.args, *arguments.kwonlyargs)]
                yield name
                yield f"{name}({','.join(each for each in names if each not in ('self', 'cls'))})"
            case ast.Name(id=name, ctx=ast.Store()) | ast.Attribute(attr=name, ctx=ast.Store()):
                yield name
            case ast.alias(name=name):
                yield name


@pytest.mark.parametrize(("library", "place"), PLACES, ids=[place for _library, place in PLACES])
def test_each_name_is_where_we_expect_it(library, place):
    module, _, kind = place.partition(":")
    tree = parsed(distribution(library).locate_file(f"{module.replace('.', '/')}.py"))
    if kind:
        (tree,) = [each for each in tree.body if isinstance(each, ast.ClassDef) and each.name == kind]
    assert set(NAMES[library][place].split()) - set(defined_in(tree)) == set()


def test_each_of_those_libraries_has_both_bounds():
    listed = tomllib.loads((ROOT / "pyproject.toml").read_text())["project"]["dependencies"]
    bounds = {
        each.name: {bound.operator for bound in each.specifier}
        for each in map(Requirement, listed)
        if not each.marker
    }
    assert [library for library in NAMES if bounds.get(library) != {">=", "<"}] == []


def test_no_underscored_name_of_a_library_is_left_out():
    ours = [parsed(path) for path in (ROOT / "platform").rglob("*.py")]
    used = {
        node.attr
        for tree in ours
        for node in ast.walk(tree)
        if isinstance(node, ast.Attribute) and re.match("_[a-z]", node.attr)
    }
    listed = {name.partition("(")[0] for library, place in PLACES for name in NAMES[library][place].split()}
    assert used - {name for tree in ours for name in defined_in(tree)} - DOCUMENTED - listed == set()
