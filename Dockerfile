FROM debian:bookworm-slim

RUN apt-get update \
    && DEBIAN_FRONTEND=noninteractive apt-get install --yes --no-install-recommends \
        eprover python3-minimal libpython3-stdlib \
    && apt-get clean \
    && rm -rf /var/lib/apt/lists/* \
    && useradd --uid 1000 --user-group --no-create-home proofguard

COPY proover-check proover.py /opt/proofguard/
COPY proofguard /opt/proofguard/proofguard
# Whoever runs the image cannot write bytecode, and must read a checkout made under any umask.
RUN python3 -m compileall -q --invalidation-mode checked-hash /opt/proofguard \
    && chmod -R a+rX /opt/proofguard

USER 1000:1000
WORKDIR /data
ENTRYPOINT ["/usr/bin/python3", "-E", "-S", "/opt/proofguard/proover-check"]
CMD ["--help"]
