# From the root of a checkout: docker build --file deploy/Dockerfile --tag adjudicator .
FROM python:3.11-slim-bookworm

RUN python -m venv /opt/adjudicator
COPY requirements/serve.lock /src/serve.lock
RUN /opt/adjudicator/bin/pip install --no-cache-dir --requirement /src/serve.lock
COPY . /src
RUN /opt/adjudicator/bin/pip install --no-cache-dir --no-deps /src

RUN useradd --system adjudicator && install --directory --owner adjudicator --mode 700 /data /backups
USER adjudicator
ENV PATH=/opt/adjudicator/bin:$PATH ADJUDICATOR_PRODUCTION=true ADJUDICATOR_DATA=/data
EXPOSE 8000 8025
ENTRYPOINT ["adjudicator-site"]
CMD ["serve", "--host", "0.0.0.0"]
