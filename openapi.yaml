info:
  description: Train kernel SVMs, predict with them, and use the kernel as a similarity measure. Every error is
    an RFC 9457 problem document with a stable `code`.
  title: kernelsvm
  version: 0.1.0
paths:
  /train:
    post:
      summary: Fit an SVM and store it as the model's next version
      description: Answers 201 with the model's card if the job ends within `wait` seconds, and otherwise 202 with
        the job.
      tags:
      - train
      operationId: train
      responses:
        '201':
          description: Created
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Trained'
        '202':
          description: Accepted
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Job'
        '400':
          description: Bad Request
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '401':
          description: Unauthorized
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          headers:
            WWW-Authenticate:
              description: As in RFC 6750.
              schema:
                type: string
        '403':
          description: Forbidden
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '408':
          description: Request Timeout
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '409':
          description: Conflict
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '413':
          description: Request Entity Too Large
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '415':
          description: Unsupported Media Type
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '422':
          description: Unprocessable Entity
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '429':
          description: Too Many Requests
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          headers:
            Retry-After:
              description: Seconds to wait before trying again.
              schema:
                type: integer
        '503':
          description: Service Unavailable
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          headers:
            Retry-After:
              description: Seconds to wait before trying again.
              schema:
                type: integer
        default:
          description: Any other failure
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
      security:
      - key:
        - full
      - {}
      requestBody:
        required: true
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/TrainRequest'
            example:
              model: xor
              X:
              - - 0
                - 0
              - - 0
                - 1
              - - 1
                - 0
              - - 1
                - 1
              y:
              - 0
              - 1
              - 1
              - 0
              kernel:
                type: rbf
                sigma: 1
              C: 10
          text/csv:
            schema:
              type: string
          application/octet-stream:
            schema:
              type: string
              format: binary
          multipart/form-data:
            schema:
              type: object
              properties:
                file:
                  type: string
                  format: binary
                options:
                  type: string
                  description: The other fields, as a JSON object.
      parameters:
      - in: query
        name: format
        description: The file's format.
        schema:
          type: string
          enum:
          - csv
          - tsv
          - json
          - jsonl
          - svmlight
          - arff
          - xlsx
          - parquet
          - npy
      - in: query
        name: separator
        description: 'What stands between the cells of a text file: a character, or its name, such as `tab`.'
        schema:
          type: string
      - in: query
        name: decimal
        description: The decimal mark.
        schema:
          type: string
          enum:
          - .
          - ','
      - in: query
        name: header
        description: Whether the file has a row of column names, or its line counted from 1.
        schema:
          type:
          - boolean
          - integer
      - in: query
        name: first_index
        description: The number of an svmlight file's first feature.
        schema:
          type: integer
          minimum: 0
          maximum: 1
      - in: query
        name: encoding
        description: A text file's encoding, such as utf-8 or cp1252.
        schema:
          type: string
      - in: query
        name: sheet
        description: A workbook's sheet.
        schema:
          type:
          - string
          - integer
      - in: query
        name: columns
        description: Names for the values of rows that have none.
        schema:
          type: array
          items:
            type: string
        explode: false
      - in: query
        name: date_order
        description: The order of day, month and year, where dates leave it open.
        schema:
          type: string
          enum:
          - dmy
          - mdy
          - ymd
      - in: query
        name: y
        description: One label a row.
        schema:
          type: array
          items:
            type:
            - string
            - number
            - boolean
        explode: false
      - in: query
        name: target
        description: 'In place of y: the column of labels.'
        schema:
          type:
          - string
          - integer
      - in: query
        name: model
        description: The name to store it under.
        schema:
          type: string
      - in: query
        name: ignore
        description: Columns to leave out.
        schema:
          type: array
          items:
            type:
            - string
            - integer
        explode: false
      - in: query
        name: column_types
        description: What a column holds, where its cells leave that open.
        schema:
          type: string
      - in: query
        name: missing
        description: What to do about a missing value.
        schema:
          type: string
          enum:
          - impute
          - drop
          - error
      - in: query
        name: task
        description: '`auto` is regression for fractions or over 100 distinct numbers, and never novelty.'
        schema:
          type: string
          enum:
          - auto
          - classification
          - regression
          - novelty
      - in: query
        name: kernel
        description: A name, or an object with `type`. `GET /kernels` lists them.
        schema:
          type: string
      - in: query
        name: C
        description: The cost of a margin error, or "inf" for a hard margin.
        schema:
          anyOf:
          - type: number
            exclusiveMinimum: 0
          - type: string
            enum:
            - inf
      - in: query
        name: nu
        description: Selects the nu formulation. For novelty it is 0.1 unless given.
        schema:
          type: number
          exclusiveMinimum: 0
          maximum: 1
      - in: query
        name: epsilon
        description: 'The regression error that costs nothing. Unset: 0.1 standard deviations.'
        schema:
          type: number
          minimum: 0
          maximum: 1.0e+300
      - in: query
        name: probability
        description: Calibrate probabilities.
        schema:
          type: boolean
      - in: query
        name: cv
        description: Also score the model by this many folds of cross-validation.
        schema:
          type: integer
          minimum: 2
          maximum: 100
      - in: query
        name: tune
        description: 'Search by cross-validation: true, or any of C, gamma, kernels, folds, metric and budget_seconds.'
        schema:
          type: string
      - in: query
        name: class_weight
        description: '"balanced", or label to weight.'
        schema:
          type: string
      - in: query
        name: sample_weight
        description: One weight a row, or the column that holds them.
        schema:
          type:
          - array
          - string
          - integer
          items:
            type: number
      - in: query
        name: scale
        description: '`auto` standardises what the kernel does not need raw.'
        schema:
          type: string
          enum:
          - auto
          - standard
          - minmax
          - none
      - in: query
        name: solver
        description: '`block` is exact, `nystrom` approximate, and `libsvm` scikit-learn''s.'
        schema:
          type: string
          enum:
          - auto
          - block
          - libsvm
          - nystrom
      - in: query
        name: tol
        description: The KKT gap to stop at.
        schema:
          type: number
          exclusiveMinimum: 0
          maximum: 1
      - in: query
        name: seed
        description: Seeds whatever a fit draws at random.
        schema:
          type: integer
          minimum: 0
          maximum: 4294967295
      - in: query
        name: activate
        description: Whether the bare name moves to this version.
        schema:
          type: boolean
      - in: query
        name: timeout_seconds
        description: 'When to stop the fit. Unset: the server''s setting.'
        schema:
          type: number
          exclusiveMinimum: 0
          maximum: 10000000.0
      - in: query
        name: wait
        description: Seconds to wait for the job before answering 202.
        schema:
          type: number
          minimum: 0
          maximum: 3600
    parameters:
    - in: header
      name: Idempotency-Key
      description: Any text that is unique to this request. A retry with the same key gets the first job.
      schema:
        type: string
        pattern: ^[ -~]{1,255}$
  /predict:
    post:
      summary: Predict for each row
      description: '`Accept: text/csv` gives a table with one line for each row.'
      tags:
      - predict
      operationId: predict
      responses:
        '200':
          description: OK
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Predictions'
            text/csv:
              schema:
                type: string
          headers:
            Kernelsvm-Model:
              description: 'With CSV: the model that answered.'
              schema:
                type: string
            Kernelsvm-Version:
              description: 'With CSV: its version.'
              schema:
                type: string
            Kernelsvm-Warnings:
              description: 'With CSV: the warnings, as JSON.'
              schema:
                type: string
        '400':
          description: Bad Request
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '401':
          description: Unauthorized
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          headers:
            WWW-Authenticate:
              description: As in RFC 6750.
              schema:
                type: string
        '403':
          description: Forbidden
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '404':
          description: Not Found
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '408':
          description: Request Timeout
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '413':
          description: Request Entity Too Large
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '415':
          description: Unsupported Media Type
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '422':
          description: Unprocessable Entity
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '429':
          description: Too Many Requests
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          headers:
            Retry-After:
              description: Seconds to wait before trying again.
              schema:
                type: integer
        '503':
          description: Service Unavailable
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          headers:
            Retry-After:
              description: Seconds to wait before trying again.
              schema:
                type: integer
        default:
          description: Any other failure
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
      security:
      - key:
        - read
      - {}
      requestBody:
        required: true
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/PredictRequest'
            example:
              model: xor
              X:
              - - 0
                - 1
          text/csv:
            schema:
              type: string
          application/octet-stream:
            schema:
              type: string
              format: binary
          multipart/form-data:
            schema:
              type: object
              properties:
                file:
                  type: string
                  format: binary
                options:
                  type: string
                  description: The other fields, as a JSON object.
      parameters:
      - in: query
        name: format
        description: The file's format.
        schema:
          type: string
          enum:
          - csv
          - tsv
          - json
          - jsonl
          - svmlight
          - arff
          - xlsx
          - parquet
          - npy
      - in: query
        name: separator
        description: 'What stands between the cells of a text file: a character, or its name, such as `tab`.'
        schema:
          type: string
      - in: query
        name: decimal
        description: The decimal mark.
        schema:
          type: string
          enum:
          - .
          - ','
      - in: query
        name: header
        description: Whether the file has a row of column names, or its line counted from 1.
        schema:
          type:
          - boolean
          - integer
      - in: query
        name: first_index
        description: The number of an svmlight file's first feature.
        schema:
          type: integer
          minimum: 0
          maximum: 1
      - in: query
        name: encoding
        description: A text file's encoding, such as utf-8 or cp1252.
        schema:
          type: string
      - in: query
        name: sheet
        description: A workbook's sheet.
        schema:
          type:
          - string
          - integer
      - in: query
        name: columns
        description: Names for the values of rows that have none.
        schema:
          type: array
          items:
            type: string
        explode: false
      - in: query
        name: date_order
        description: The order of day, month and year, where dates leave it open.
        schema:
          type: string
          enum:
          - dmy
          - mdy
          - ymd
      - in: query
        name: model
        description: '`iris` is the active version, and `iris:3` a fixed one.'
        schema:
          type: string
      - in: query
        name: keep
        description: Columns to echo, such as an id.
        schema:
          type: array
          items:
            type:
            - string
            - integer
        explode: false
      - in: query
        name: threshold
        description: Predict classes[1] where its probability reaches this.
        schema:
          type: number
          minimum: 0
          maximum: 1
      - in: query
        name: precision
        description: '`float32` is faster and less exact.'
        schema:
          type: string
          enum:
          - float64
          - float32
      - in: query
        name: per_class
        description: Give one score for each class, for two classes too.
        schema:
          type: boolean
      - in: query
        name: explain
        description: Give this many of the training rows that weigh most in each prediction.
        schema:
          type: integer
          minimum: 1
          maximum: 1000000000
  /evaluate:
    post:
      summary: Score a model on labelled rows
      description: Without `y` or `target`, the labels are in the column that held them in training.
      tags:
      - predict
      operationId: evaluate
      responses:
        '200':
          description: OK
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Evaluation'
        '400':
          description: Bad Request
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '401':
          description: Unauthorized
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          headers:
            WWW-Authenticate:
              description: As in RFC 6750.
              schema:
                type: string
        '403':
          description: Forbidden
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '404':
          description: Not Found
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '408':
          description: Request Timeout
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '413':
          description: Request Entity Too Large
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '415':
          description: Unsupported Media Type
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '422':
          description: Unprocessable Entity
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '429':
          description: Too Many Requests
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          headers:
            Retry-After:
              description: Seconds to wait before trying again.
              schema:
                type: integer
        '503':
          description: Service Unavailable
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          headers:
            Retry-After:
              description: Seconds to wait before trying again.
              schema:
                type: integer
        default:
          description: Any other failure
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
      security:
      - key:
        - read
      - {}
      requestBody:
        required: true
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/EvaluateRequest'
            example:
              model: xor
              X:
              - - 0
                - 1
              y:
              - 1
          text/csv:
            schema:
              type: string
          application/octet-stream:
            schema:
              type: string
              format: binary
          multipart/form-data:
            schema:
              type: object
              properties:
                file:
                  type: string
                  format: binary
                options:
                  type: string
                  description: The other fields, as a JSON object.
      parameters:
      - in: query
        name: format
        description: The file's format.
        schema:
          type: string
          enum:
          - csv
          - tsv
          - json
          - jsonl
          - svmlight
          - arff
          - xlsx
          - parquet
          - npy
      - in: query
        name: separator
        description: 'What stands between the cells of a text file: a character, or its name, such as `tab`.'
        schema:
          type: string
      - in: query
        name: decimal
        description: The decimal mark.
        schema:
          type: string
          enum:
          - .
          - ','
      - in: query
        name: header
        description: Whether the file has a row of column names, or its line counted from 1.
        schema:
          type:
          - boolean
          - integer
      - in: query
        name: first_index
        description: The number of an svmlight file's first feature.
        schema:
          type: integer
          minimum: 0
          maximum: 1
      - in: query
        name: encoding
        description: A text file's encoding, such as utf-8 or cp1252.
        schema:
          type: string
      - in: query
        name: sheet
        description: A workbook's sheet.
        schema:
          type:
          - string
          - integer
      - in: query
        name: columns
        description: Names for the values of rows that have none.
        schema:
          type: array
          items:
            type: string
        explode: false
      - in: query
        name: date_order
        description: The order of day, month and year, where dates leave it open.
        schema:
          type: string
          enum:
          - dmy
          - mdy
          - ymd
      - in: query
        name: y
        description: One label a row.
        schema:
          type: array
          items:
            type:
            - string
            - number
            - boolean
        explode: false
      - in: query
        name: target
        description: 'In place of y: the column of labels.'
        schema:
          type:
          - string
          - integer
      - in: query
        name: model
        description: '`iris` is the active version, and `iris:3` a fixed one.'
        schema:
          type: string
  /kernels:
    get:
      summary: Every kernel, with its formula and parameters
      tags:
      - kernels
      operationId: list_kernels
      responses:
        '200':
          description: OK
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/KernelList'
        '401':
          description: Unauthorized
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          headers:
            WWW-Authenticate:
              description: As in RFC 6750.
              schema:
                type: string
        '403':
          description: Forbidden
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '503':
          description: Service Unavailable
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          headers:
            Retry-After:
              description: Seconds to wait before trying again.
              schema:
                type: integer
        default:
          description: Any other failure
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
      security:
      - key:
        - read
      - {}
  /kernel/similarity:
    post:
      summary: How alike the rows of X and Y are
      description: 'Without a model nothing is scaled and gamma defaults to 1 / features, so a pair''s score does
        not depend on

        the other rows. `Accept: image/png` or `image/svg+xml` gives the matrix as a heat map.'
      tags:
      - kernels
      operationId: similarity
      responses:
        '200':
          description: OK
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Similarities'
            image/png:
              schema:
                type: string
                format: binary
            image/svg+xml:
              schema:
                type: string
                format: binary
        '400':
          description: Bad Request
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '401':
          description: Unauthorized
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          headers:
            WWW-Authenticate:
              description: As in RFC 6750.
              schema:
                type: string
        '403':
          description: Forbidden
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '404':
          description: Not Found
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '408':
          description: Request Timeout
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '413':
          description: Request Entity Too Large
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '415':
          description: Unsupported Media Type
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '422':
          description: Unprocessable Entity
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '429':
          description: Too Many Requests
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          headers:
            Retry-After:
              description: Seconds to wait before trying again.
              schema:
                type: integer
        '503':
          description: Service Unavailable
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          headers:
            Retry-After:
              description: Seconds to wait before trying again.
              schema:
                type: integer
        default:
          description: Any other failure
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
      security:
      - key:
        - read
      - {}
      requestBody:
        required: true
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/SimilarityRequest'
            example:
              X:
              - - 0
                - 0
              Y:
              - - 1
                - 1
              kernel:
                type: rbf
                sigma: 1
          text/csv:
            schema:
              type: string
          application/octet-stream:
            schema:
              type: string
              format: binary
          multipart/form-data:
            schema:
              type: object
              properties:
                file:
                  type: string
                  format: binary
                options:
                  type: string
                  description: The other fields, as a JSON object.
                Y:
                  type: string
                  format: binary
      parameters:
      - in: query
        name: format
        description: The file's format.
        schema:
          type: string
          enum:
          - csv
          - tsv
          - json
          - jsonl
          - svmlight
          - arff
          - xlsx
          - parquet
          - npy
      - in: query
        name: separator
        description: 'What stands between the cells of a text file: a character, or its name, such as `tab`.'
        schema:
          type: string
      - in: query
        name: decimal
        description: The decimal mark.
        schema:
          type: string
          enum:
          - .
          - ','
      - in: query
        name: header
        description: Whether the file has a row of column names, or its line counted from 1.
        schema:
          type:
          - boolean
          - integer
      - in: query
        name: first_index
        description: The number of an svmlight file's first feature.
        schema:
          type: integer
          minimum: 0
          maximum: 1
      - in: query
        name: encoding
        description: A text file's encoding, such as utf-8 or cp1252.
        schema:
          type: string
      - in: query
        name: sheet
        description: A workbook's sheet.
        schema:
          type:
          - string
          - integer
      - in: query
        name: columns
        description: Names for the values of rows that have none.
        schema:
          type: array
          items:
            type: string
        explode: false
      - in: query
        name: date_order
        description: The order of day, month and year, where dates leave it open.
        schema:
          type: string
          enum:
          - dmy
          - mdy
          - ymd
      - in: query
        name: ignore
        description: Columns to leave out.
        schema:
          type: array
          items:
            type:
            - string
            - integer
        explode: false
      - in: query
        name: column_types
        description: What a column holds, where its cells leave that open.
        schema:
          type: string
      - in: query
        name: kernel
        description: A name, or an object with `type`. `GET /kernels` lists them.
        schema:
          type: string
      - in: query
        name: model
        description: 'In place of `kernel`: a model''s columns, scaling and kernel. `iris` is the active version,
          and `iris:3` a fixed one.'
        schema:
          type: string
      - in: query
        name: normalize
        description: 'Divide by sqrt(k(x, x) k(y, y)): the cosine in feature space.'
        schema:
          type: boolean
      - in: query
        name: top_k
        description: Give each row's most similar rows in place of the matrix.
        schema:
          type: integer
          minimum: 1
          maximum: 1000000000
      - in: query
        name: against
        description: 'In place of Y, with `model`: its support vectors.'
        schema:
          type: string
          enum:
          - support_vectors
      - in: query
        name: labels
        description: One label a row of Y. Adds each row's mean similarity to each class.
        schema:
          type: array
          items:
            type:
            - string
            - number
            - boolean
        explode: false
      - in: query
        name: values
        description: One number a row of Y. Adds their mean, weighted by similarity.
        schema:
          type: array
          items:
            type: number
        explode: false
  /kernel/check:
    post:
      summary: Test Mercer's conditions, stationarity and isotropy, and alignment with labels
      description: A kernel that fails is a 200 too, with the rows that show it. Nothing is scaled.
      tags:
      - check
      operationId: check_kernel
      responses:
        '200':
          description: OK
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Checked'
        '400':
          description: Bad Request
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '401':
          description: Unauthorized
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          headers:
            WWW-Authenticate:
              description: As in RFC 6750.
              schema:
                type: string
        '403':
          description: Forbidden
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '408':
          description: Request Timeout
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '413':
          description: Request Entity Too Large
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '415':
          description: Unsupported Media Type
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '422':
          description: Unprocessable Entity
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '429':
          description: Too Many Requests
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          headers:
            Retry-After:
              description: Seconds to wait before trying again.
              schema:
                type: integer
        '503':
          description: Service Unavailable
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          headers:
            Retry-After:
              description: Seconds to wait before trying again.
              schema:
                type: integer
        default:
          description: Any other failure
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
      security:
      - key:
        - read
      - {}
      requestBody:
        required: true
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/CheckRequest'
            example:
              kernel:
                type: formula
                formula: dist(x, y)
          text/csv:
            schema:
              type: string
          application/octet-stream:
            schema:
              type: string
              format: binary
          multipart/form-data:
            schema:
              type: object
              properties:
                file:
                  type: string
                  format: binary
                options:
                  type: string
                  description: The other fields, as a JSON object.
      parameters:
      - in: query
        name: format
        description: The file's format.
        schema:
          type: string
          enum:
          - csv
          - tsv
          - json
          - jsonl
          - svmlight
          - arff
          - xlsx
          - parquet
          - npy
      - in: query
        name: separator
        description: 'What stands between the cells of a text file: a character, or its name, such as `tab`.'
        schema:
          type: string
      - in: query
        name: decimal
        description: The decimal mark.
        schema:
          type: string
          enum:
          - .
          - ','
      - in: query
        name: header
        description: Whether the file has a row of column names, or its line counted from 1.
        schema:
          type:
          - boolean
          - integer
      - in: query
        name: first_index
        description: The number of an svmlight file's first feature.
        schema:
          type: integer
          minimum: 0
          maximum: 1
      - in: query
        name: encoding
        description: A text file's encoding, such as utf-8 or cp1252.
        schema:
          type: string
      - in: query
        name: sheet
        description: A workbook's sheet.
        schema:
          type:
          - string
          - integer
      - in: query
        name: columns
        description: Names for the values of rows that have none.
        schema:
          type: array
          items:
            type: string
        explode: false
      - in: query
        name: date_order
        description: The order of day, month and year, where dates leave it open.
        schema:
          type: string
          enum:
          - dmy
          - mdy
          - ymd
      - in: query
        name: y
        description: One label a row.
        schema:
          type: array
          items:
            type:
            - string
            - number
            - boolean
        explode: false
      - in: query
        name: target
        description: 'In place of y: the column of labels.'
        schema:
          type:
          - string
          - integer
      - in: query
        name: kernel
        description: A name, or an object with `type`. `GET /kernels` lists them.
        schema:
          type: string
      - in: query
        name: ignore
        description: Columns to leave out.
        schema:
          type: array
          items:
            type:
            - string
            - integer
        explode: false
      - in: query
        name: column_types
        description: What a column holds, where its cells leave that open.
        schema:
          type: string
      - in: query
        name: task
        description: 'How to read the labels. Unset: as training guesses.'
        schema:
          type: string
          enum:
          - auto
          - classification
          - regression
      - in: query
        name: seed
        description: Seeds the samples, and the choice among many rows.
        schema:
          type: integer
          minimum: 0
          maximum: 4294967295
  /models:
    get:
      summary: One card for each model, by name
      tags:
      - models
      operationId: list_models
      responses:
        '200':
          description: OK
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ModelPage'
        '401':
          description: Unauthorized
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          headers:
            WWW-Authenticate:
              description: As in RFC 6750.
              schema:
                type: string
        '403':
          description: Forbidden
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '422':
          description: Unprocessable Entity
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '503':
          description: Service Unavailable
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          headers:
            Retry-After:
              description: Seconds to wait before trying again.
              schema:
                type: integer
        default:
          description: Any other failure
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
      security:
      - key:
        - read
      - {}
      parameters:
      - in: query
        name: offset
        description: How many items to skip.
        schema:
          default: 0
          type: integer
          minimum: 0
          maximum: 1000000000
        required: false
      - in: query
        name: limit
        description: The most items to give.
        schema:
          default: 100
          type: integer
          minimum: 1
          maximum: 1000
        required: false
  /models/{ref}:
    get:
      summary: 'A model''s card: `iris` is the active version, `iris:3` a fixed one, and `iris@live` an alias'
      tags:
      - models
      operationId: get_model
      responses:
        '200':
          description: OK
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ModelCard'
        '401':
          description: Unauthorized
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          headers:
            WWW-Authenticate:
              description: As in RFC 6750.
              schema:
                type: string
        '403':
          description: Forbidden
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '404':
          description: Not Found
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '503':
          description: Service Unavailable
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          headers:
            Retry-After:
              description: Seconds to wait before trying again.
              schema:
                type: integer
        default:
          description: Any other failure
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
      security:
      - key:
        - read
      - {}
    parameters:
    - in: path
      name: ref
      required: true
      schema:
        type: string
        minLength: 1
    delete:
      summary: Delete one version (`iris:3`), or all of them (`iris`)
      description: 'If the active version goes, the bare name falls back to the newest one left that was once active.

        A version''s number is never used again. While an alias points at one, the answer is 409.'
      tags:
      - models
      operationId: delete_model
      responses:
        '200':
          description: OK
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Deletion'
        '401':
          description: Unauthorized
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          headers:
            WWW-Authenticate:
              description: As in RFC 6750.
              schema:
                type: string
        '403':
          description: Forbidden
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '404':
          description: Not Found
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '409':
          description: Conflict
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '422':
          description: Unprocessable Entity
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '503':
          description: Service Unavailable
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          headers:
            Retry-After:
              description: Seconds to wait before trying again.
              schema:
                type: integer
        default:
          description: Any other failure
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
      security:
      - key:
        - full
      - {}
  /models/{name}/versions:
    get:
      summary: The cards of a model's versions, newest first
      tags:
      - models
      operationId: list_versions
      responses:
        '200':
          description: OK
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ModelPage'
        '401':
          description: Unauthorized
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          headers:
            WWW-Authenticate:
              description: As in RFC 6750.
              schema:
                type: string
        '403':
          description: Forbidden
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '404':
          description: Not Found
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '422':
          description: Unprocessable Entity
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '503':
          description: Service Unavailable
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          headers:
            Retry-After:
              description: Seconds to wait before trying again.
              schema:
                type: integer
        default:
          description: Any other failure
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
      security:
      - key:
        - read
      - {}
      parameters:
      - in: query
        name: offset
        description: How many items to skip.
        schema:
          default: 0
          type: integer
          minimum: 0
          maximum: 1000000000
        required: false
      - in: query
        name: limit
        description: The most items to give.
        schema:
          default: 100
          type: integer
          minimum: 1
          maximum: 1000
        required: false
    parameters:
    - in: path
      name: name
      required: true
      schema:
        type: string
        minLength: 1
  /models/{name}/aliases/{alias}:
    put:
      summary: Point an alias at a version, to promote it or to roll back
      description: 'Once this has returned, no process answers `name@alias` with the version before.

        A version whose file is damaged is refused.'
      tags:
      - models
      operationId: set_alias
      responses:
        '200':
          description: OK
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Alias'
        '400':
          description: Bad Request
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '401':
          description: Unauthorized
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          headers:
            WWW-Authenticate:
              description: As in RFC 6750.
              schema:
                type: string
        '403':
          description: Forbidden
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '404':
          description: Not Found
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '408':
          description: Request Timeout
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '409':
          description: Conflict
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '413':
          description: Request Entity Too Large
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '415':
          description: Unsupported Media Type
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '422':
          description: Unprocessable Entity
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '503':
          description: Service Unavailable
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          headers:
            Retry-After:
              description: Seconds to wait before trying again.
              schema:
                type: integer
        default:
          description: Any other failure
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
      security:
      - key:
        - full
      - {}
      requestBody:
        required: true
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/Promotion'
            example:
              version: 1
    parameters:
    - in: path
      name: name
      required: true
      schema:
        type: string
        minLength: 1
    - in: path
      name: alias
      required: true
      schema:
        type: string
        minLength: 1
    delete:
      summary: Remove an alias. Its version stays
      tags:
      - models
      operationId: delete_alias
      responses:
        '200':
          description: OK
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Alias'
        '401':
          description: Unauthorized
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          headers:
            WWW-Authenticate:
              description: As in RFC 6750.
              schema:
                type: string
        '403':
          description: Forbidden
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '404':
          description: Not Found
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '422':
          description: Unprocessable Entity
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '503':
          description: Service Unavailable
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          headers:
            Retry-After:
              description: Seconds to wait before trying again.
              schema:
                type: integer
        default:
          description: Any other failure
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
      security:
      - key:
        - full
      - {}
  /models/{ref}/support-vectors:
    get:
      summary: A model's support vectors, in training order and in their original units
      tags:
      - support
      operationId: list_support_vectors
      responses:
        '200':
          description: OK
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/SupportPage'
        '401':
          description: Unauthorized
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          headers:
            WWW-Authenticate:
              description: As in RFC 6750.
              schema:
                type: string
        '403':
          description: Forbidden
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '404':
          description: Not Found
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '413':
          description: Request Entity Too Large
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '422':
          description: Unprocessable Entity
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '503':
          description: Service Unavailable
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          headers:
            Retry-After:
              description: Seconds to wait before trying again.
              schema:
                type: integer
        default:
          description: Any other failure
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
      security:
      - key:
        - full
      - {}
      parameters:
      - in: query
        name: offset
        description: How many items to skip.
        schema:
          default: 0
          type: integer
          minimum: 0
          maximum: 1000000000
        required: false
      - in: query
        name: limit
        description: The most items to give.
        schema:
          default: 100
          type: integer
          minimum: 1
          maximum: 1000
        required: false
    parameters:
    - in: path
      name: ref
      required: true
      schema:
        type: string
        minLength: 1
  /models/{ref}/plot:
    get:
      summary: Boundary, margins and support vectors over one or two columns
      description: The other columns are held at typical values, which the picture states.
      tags:
      - plots
      operationId: plot_model
      responses:
        '401':
          description: Unauthorized
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          headers:
            WWW-Authenticate:
              description: As in RFC 6750.
              schema:
                type: string
        '403':
          description: Forbidden
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '404':
          description: Not Found
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '413':
          description: Request Entity Too Large
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '422':
          description: Unprocessable Entity
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '503':
          description: Service Unavailable
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          headers:
            Retry-After:
              description: Seconds to wait before trying again.
              schema:
                type: integer
        default:
          description: Any other failure
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '200':
          description: OK
          content:
            image/png:
              schema:
                type: string
                format: binary
            image/svg+xml:
              schema:
                type: string
                format: binary
      security:
      - key:
        - full
      - {}
      parameters:
      - in: query
        name: columns
        description: 'The numeric columns on the axes, by name or position. Default: the two that move the scores
          most.'
        schema:
          type: array
          items:
            type: string
          minItems: 1
          maxItems: 2
        required: false
      - in: query
        name: format
        description: 'Default: what Accept prefers, or else png.'
        schema:
          type: string
          enum:
          - png
          - svg
        required: false
    parameters:
    - in: path
      name: ref
      required: true
      schema:
        type: string
        minLength: 1
  /jobs:
    get:
      summary: Training jobs, newest first
      tags:
      - jobs
      operationId: list_jobs
      responses:
        '200':
          description: OK
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/JobPage'
        '401':
          description: Unauthorized
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          headers:
            WWW-Authenticate:
              description: As in RFC 6750.
              schema:
                type: string
        '403':
          description: Forbidden
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '422':
          description: Unprocessable Entity
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '503':
          description: Service Unavailable
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          headers:
            Retry-After:
              description: Seconds to wait before trying again.
              schema:
                type: integer
        default:
          description: Any other failure
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
      security:
      - key:
        - read
      - {}
      parameters:
      - in: query
        name: offset
        description: How many items to skip.
        schema:
          default: 0
          type: integer
          minimum: 0
          maximum: 1000000000
        required: false
      - in: query
        name: limit
        description: The most items to give.
        schema:
          default: 100
          type: integer
          minimum: 1
          maximum: 1000
        required: false
      - in: query
        name: state
        description: Only the jobs in this state.
        schema:
          type: string
          enum:
          - queued
          - running
          - succeeded
          - failed
          - cancelled
        required: false
      - in: query
        name: model
        description: Only the jobs that train the model of this name.
        schema:
          type: string
        required: false
  /jobs/{id}:
    get:
      summary: A training job, with its model's card or its problem once it has ended
      tags:
      - jobs
      operationId: get_job
      responses:
        '200':
          description: OK
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Job'
        '401':
          description: Unauthorized
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          headers:
            WWW-Authenticate:
              description: As in RFC 6750.
              schema:
                type: string
        '403':
          description: Forbidden
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '404':
          description: Not Found
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '503':
          description: Service Unavailable
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          headers:
            Retry-After:
              description: Seconds to wait before trying again.
              schema:
                type: integer
        default:
          description: Any other failure
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
      security:
      - key:
        - read
      - {}
    parameters:
    - in: path
      name: id
      required: true
      schema:
        type: string
        minLength: 1
  /jobs/{id}/cancel:
    post:
      summary: Stop a queued or running job, which then never gives a version
      description: Cancelling again does no harm. A job that has succeeded or failed gives 409.
      tags:
      - jobs
      operationId: cancel_job
      responses:
        '200':
          description: OK
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Job'
        '401':
          description: Unauthorized
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          headers:
            WWW-Authenticate:
              description: As in RFC 6750.
              schema:
                type: string
        '403':
          description: Forbidden
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '404':
          description: Not Found
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '409':
          description: Conflict
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '503':
          description: Service Unavailable
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          headers:
            Retry-After:
              description: Seconds to wait before trying again.
              schema:
                type: integer
        default:
          description: Any other failure
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
      security:
      - key:
        - full
      - {}
    parameters:
    - in: path
      name: id
      required: true
      schema:
        type: string
        minLength: 1
  /healthz:
    get:
      summary: Whether this web worker answers
      description: It asks nothing else, because a restart mends no database.
      tags:
      - health
      operationId: health
      responses:
        '200':
          description: OK
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Health'
        default:
          description: Any other failure
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
      security: []
  /readyz:
    get:
      summary: Whether to send requests here, and the state of the database, the store and the training workers
      description: 'All replicas share those, so a replica that can still predict answers 200, as `degraded`. It
        answers 503

        if it cannot load a model and has not predicted since it started.'
      tags:
      - health
      operationId: readiness
      responses:
        '200':
          description: OK
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Readiness'
        '503':
          description: Service Unavailable
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Readiness'
        default:
          description: Any other failure
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
      security: []
  /metrics:
    get:
      summary: Requests, jobs and workers, in Prometheus's text format
      tags:
      - health
      operationId: metrics
      responses:
        '401':
          description: Unauthorized
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          headers:
            WWW-Authenticate:
              description: As in RFC 6750.
              schema:
                type: string
        '403':
          description: Forbidden
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '503':
          description: Service Unavailable
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          headers:
            Retry-After:
              description: Seconds to wait before trying again.
              schema:
                type: integer
        default:
          description: Any other failure
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '200':
          description: OK
          content:
            text/plain:
              schema:
                type: string
      security:
      - key:
        - read
      - {}
tags:
- name: train
  description: Fit a model
- name: predict
  description: Use a model
- name: kernels
  description: The kernel as a similarity measure
- name: check
  description: Whether a kernel is one, and of what kind
- name: models
  description: Stored models
- name: support
  description: The training rows that a model keeps
- name: plots
  description: Pictures of a model
- name: jobs
  description: Follow or cancel a fit
- name: health
  description: For monitors
openapi: 3.1.0
components:
  schemas:
    PaginationMetadata:
      type: object
      properties:
        total:
          type: integer
          description: Total number of items.
        total_pages:
          type: integer
          description: Total number of pages.
        first_page:
          type: integer
          description: First available page number.
        last_page:
          type: integer
          description: Last available page number.
        page:
          type: integer
          description: Current page number.
        previous_page:
          type: integer
          description: Previous page number.
        next_page:
          type: integer
          description: Next page number.
      additionalProperties: false
    TrainRequest:
      type: object
      properties:
        format:
          description: The file's format.
          type: string
          enum:
          - csv
          - tsv
          - json
          - jsonl
          - svmlight
          - arff
          - xlsx
          - parquet
          - npy
        separator:
          description: 'What stands between the cells of a text file: a character, or its name, such as `tab`.'
          type: string
        decimal:
          description: The decimal mark.
          type: string
          enum:
          - .
          - ','
        header:
          description: Whether the file has a row of column names, or its line counted from 1.
          type:
          - boolean
          - integer
        first_index:
          description: The number of an svmlight file's first feature.
          type: integer
          minimum: 0
          maximum: 1
        encoding:
          description: A text file's encoding, such as utf-8 or cp1252.
          type: string
        sheet:
          description: A workbook's sheet.
          type:
          - string
          - integer
        X:
          description: The rows, unless a file holds them. A list of lists or of objects. One object, or one flat
            list, is one row.
          type:
          - array
          - object
          items: {}
        columns:
          description: Names for the values of rows that have none.
          type: array
          items:
            type: string
        date_order:
          description: The order of day, month and year, where dates leave it open.
          type: string
          enum:
          - dmy
          - mdy
          - ymd
        y:
          description: One label a row.
          type: array
          items:
            type:
            - string
            - number
            - boolean
        target:
          description: 'In place of y: the column of labels.'
          type:
          - string
          - integer
        model:
          default: default
          description: The name to store it under.
          type: string
        ignore:
          description: Columns to leave out.
          type: array
          items:
            type:
            - string
            - integer
        column_types:
          description: What a column holds, where its cells leave that open.
          type: object
          additionalProperties:
            type: string
            enum:
            - number
            - category
            - text
            - date
        missing:
          default: impute
          description: What to do about a missing value.
          type: string
          enum:
          - impute
          - drop
          - error
        task:
          default: auto
          description: '`auto` is regression for fractions or over 100 distinct numbers, and never novelty.'
          type: string
          enum:
          - auto
          - classification
          - regression
          - novelty
        kernel:
          default: rbf
          description: A name, or an object with `type`. `GET /kernels` lists them.
          type:
          - string
          - object
        C:
          default: 1
          description: The cost of a margin error, or "inf" for a hard margin.
          anyOf:
          - type: number
            exclusiveMinimum: 0
          - type: string
            enum:
            - inf
        nu:
          description: Selects the nu formulation. For novelty it is 0.1 unless given.
          type: number
          exclusiveMinimum: 0
          maximum: 1
        epsilon:
          description: 'The regression error that costs nothing. Unset: 0.1 standard deviations.'
          type: number
          minimum: 0
          maximum: 1.0e+300
        probability:
          default: false
          description: Calibrate probabilities.
          type: boolean
        cv:
          description: Also score the model by this many folds of cross-validation.
          type: integer
          minimum: 2
          maximum: 100
        tune:
          description: 'Search by cross-validation: true, or any of C, gamma, kernels, folds, metric and budget_seconds.'
          type:
          - boolean
          - object
        class_weight:
          description: '"balanced", or label to weight.'
          type:
          - string
          - object
        sample_weight:
          description: One weight a row, or the column that holds them.
          type:
          - array
          - string
          - integer
          items:
            type: number
        scale:
          default: auto
          description: '`auto` standardises what the kernel does not need raw.'
          type: string
          enum:
          - auto
          - standard
          - minmax
          - none
        solver:
          default: auto
          description: '`block` is exact, `nystrom` approximate, and `libsvm` scikit-learn''s.'
          type: string
          enum:
          - auto
          - block
          - libsvm
          - nystrom
        tol:
          default: 0.001
          description: The KKT gap to stop at.
          type: number
          exclusiveMinimum: 0
          maximum: 1
        seed:
          default: 0
          description: Seeds whatever a fit draws at random.
          type: integer
          minimum: 0
          maximum: 4294967295
        activate:
          default: true
          description: Whether the bare name moves to this version.
          type: boolean
        timeout_seconds:
          description: 'When to stop the fit. Unset: the server''s setting.'
          type: number
          exclusiveMinimum: 0
          maximum: 10000000.0
        wait:
          default: 30
          description: Seconds to wait for the job before answering 202.
          type: number
          minimum: 0
          maximum: 3600
      required:
      - X
      additionalProperties: false
    Solver:
      type: object
      properties:
        name:
          description: The solver that ran.
          type: string
        converged:
          description: Whether the true KKT gap is within `tol`.
          type: boolean
        iterations:
          description: SMO steps, over all class pairs.
          type: integer
        seconds:
          description: The whole fit from prepared arrays, its final check included.
          type: number
        kkt_gap:
          description: In float64; the worst of the class pairs.
          type:
          - number
          - 'null'
        dual_objective:
          description: With LIBSVM's sign; summed over class pairs.
          type:
          - number
          - 'null'
        duality_gap:
          description: Primal minus dual; null for an indefinite kernel.
          type:
          - number
          - 'null'
        margin:
          description: 2 / ||w||, the least of the class pairs; null where it has no meaning.
          type:
          - number
          - 'null'
        peak_memory_bytes:
          description: Of the fit's process.
          type: integer
      required:
      - converged
      - dual_objective
      - duality_gap
      - iterations
      - kkt_gap
      - margin
      - name
      - seconds
      additionalProperties: false
    Warning:
      type: object
      properties:
        code:
          description: A stable name for the kind of warning.
          type: string
        message:
          description: What was guessed, filled in, dropped or doubtful.
          type: string
      required:
      - code
      - message
      additionalProperties: false
    Trained:
      type: object
      properties:
        model:
          description: The name.
          type: string
        version:
          description: Counts from 1, and is never reused.
          type: integer
        active:
          description: Whether the bare name means this version.
          type: boolean
        task:
          description: What was learned.
          type: string
        kernel:
          description: With every parameter resolved.
          type: object
        C:
          description: The cost of a margin error, or "inf".
          type:
          - number
          - string
          - 'null'
        scale:
          description: standard, minmax or none; mixed if the kernel's parts differ.
          type: string
        nu:
          description: For the nu formulations.
          type:
          - number
          - 'null'
        epsilon:
          description: For regression, in the target's units.
          type:
          - number
          - 'null'
        probability:
          description: Whether it gives probabilities.
          type: boolean
        classes:
          description: Sorted; null unless it classifies.
          type:
          - array
          - 'null'
          items:
            type:
            - string
            - number
            - boolean
        columns:
          description: 'The columns that the model reads: name, position and type.'
          type: array
          items:
            type: object
        n_samples:
          description: Training rows.
          type: integer
        n_features:
          description: Numbers in an encoded row.
          type: integer
        n_support_vectors:
          description: Training rows that the model keeps.
          type: integer
        support_indices:
          description: 'For a precomputed kernel: their rows.'
          type: array
          items:
            type: integer
        metrics:
          description: '`train`: the scores on the training rows. `cv`: on held-out folds.'
          type: object
        tuning:
          description: 'With `tune`: metric, folds, best, trials, finished and seconds.'
          type:
          - object
          - 'null'
        bias:
          description: One for each pair of classes, in the order (0, 1), (0, 2), ...
          type:
          - number
          - array
          items: {}
        weights:
          description: 'w, for linear and feature-map kernels: score = w . x + bias.'
          type:
          - array
          - 'null'
          items: {}
        solver:
          $ref: '#/components/schemas/Solver'
        warnings:
          type: array
          items:
            $ref: '#/components/schemas/Warning'
        created_at:
          description: UTC, as ISO 8601.
          type: string
        aliases:
          description: The aliases that point at this version.
          type: array
          items:
            type: string
        state:
          description: succeeded.
          type: string
        job_id:
          description: The job that trained it.
          type: string
      required:
      - C
      - active
      - aliases
      - bias
      - classes
      - columns
      - created_at
      - epsilon
      - job_id
      - kernel
      - metrics
      - model
      - n_features
      - n_samples
      - n_support_vectors
      - nu
      - probability
      - scale
      - solver
      - state
      - task
      - tuning
      - version
      - warnings
      - weights
      additionalProperties: false
    ModelCard:
      type: object
      properties:
        model:
          description: The name.
          type: string
        version:
          description: Counts from 1, and is never reused.
          type: integer
        active:
          description: Whether the bare name means this version.
          type: boolean
        task:
          description: What was learned.
          type: string
        kernel:
          description: With every parameter resolved.
          type: object
        C:
          description: The cost of a margin error, or "inf".
          type:
          - number
          - string
          - 'null'
        scale:
          description: standard, minmax or none; mixed if the kernel's parts differ.
          type: string
        nu:
          description: For the nu formulations.
          type:
          - number
          - 'null'
        epsilon:
          description: For regression, in the target's units.
          type:
          - number
          - 'null'
        probability:
          description: Whether it gives probabilities.
          type: boolean
        classes:
          description: Sorted; null unless it classifies.
          type:
          - array
          - 'null'
          items:
            type:
            - string
            - number
            - boolean
        columns:
          description: 'The columns that the model reads: name, position and type.'
          type: array
          items:
            type: object
        n_samples:
          description: Training rows.
          type: integer
        n_features:
          description: Numbers in an encoded row.
          type: integer
        n_support_vectors:
          description: Training rows that the model keeps.
          type: integer
        support_indices:
          description: 'For a precomputed kernel: their rows.'
          type: array
          items:
            type: integer
        metrics:
          description: '`train`: the scores on the training rows. `cv`: on held-out folds.'
          type: object
        tuning:
          description: 'With `tune`: metric, folds, best, trials, finished and seconds.'
          type:
          - object
          - 'null'
        bias:
          description: One for each pair of classes, in the order (0, 1), (0, 2), ...
          type:
          - number
          - array
          items: {}
        weights:
          description: 'w, for linear and feature-map kernels: score = w . x + bias.'
          type:
          - array
          - 'null'
          items: {}
        solver:
          $ref: '#/components/schemas/Solver'
        warnings:
          type: array
          items:
            $ref: '#/components/schemas/Warning'
        created_at:
          description: UTC, as ISO 8601.
          type: string
        aliases:
          description: The aliases that point at this version.
          type: array
          items:
            type: string
      required:
      - C
      - active
      - aliases
      - bias
      - classes
      - columns
      - created_at
      - epsilon
      - kernel
      - metrics
      - model
      - n_features
      - n_samples
      - n_support_vectors
      - nu
      - probability
      - scale
      - solver
      - task
      - tuning
      - version
      - warnings
      - weights
      additionalProperties: false
    FieldError:
      type: object
      properties:
        field:
          description: The path of the field at fault.
          type: string
        message:
          description: The place, the rule and the value.
          type: string
      required:
      - field
      - message
      additionalProperties: false
    Problem:
      type: object
      properties:
        status:
          description: The HTTP status.
          type: integer
        title:
          description: The status in words.
          type: string
        detail:
          description: What is wrong, and the remedy if it is known.
          type: string
        code:
          description: A stable name for the kind of problem.
          type: string
        errors:
          type: array
          items:
            $ref: '#/components/schemas/FieldError'
        job_id:
          description: For a training job that failed or was cancelled.
          type: string
      required:
      - code
      - detail
      - errors
      - status
      - title
      additionalProperties: false
    Job:
      type: object
      properties:
        id:
          description: The job's id.
          type: string
        job_id:
          description: The same id, under the name that a finished training gives it.
          type: string
        state:
          description: ''
          type: string
          enum:
          - queued
          - running
          - succeeded
          - failed
          - cancelled
        model:
          description: The name that it trains.
          type: string
        version:
          description: Null until it has succeeded.
          type:
          - integer
          - 'null'
        progress:
          description: An estimate from 0 to 1.
          type: number
        result:
          anyOf:
          - $ref: '#/components/schemas/ModelCard'
          - type: 'null'
        error:
          anyOf:
          - $ref: '#/components/schemas/Problem'
          - type: 'null'
        created_at:
          description: UTC, as ISO 8601.
          type: string
        started_at:
          description: UTC, as ISO 8601.
          type:
          - string
          - 'null'
        finished_at:
          description: UTC, as ISO 8601.
          type:
          - string
          - 'null'
      required:
      - created_at
      - error
      - finished_at
      - id
      - job_id
      - model
      - progress
      - result
      - started_at
      - state
      - version
      additionalProperties: false
    PredictRequest:
      type: object
      properties:
        format:
          description: The file's format.
          type: string
          enum:
          - csv
          - tsv
          - json
          - jsonl
          - svmlight
          - arff
          - xlsx
          - parquet
          - npy
        separator:
          description: 'What stands between the cells of a text file: a character, or its name, such as `tab`.'
          type: string
        decimal:
          description: The decimal mark.
          type: string
          enum:
          - .
          - ','
        header:
          description: Whether the file has a row of column names, or its line counted from 1.
          type:
          - boolean
          - integer
        first_index:
          description: The number of an svmlight file's first feature.
          type: integer
          minimum: 0
          maximum: 1
        encoding:
          description: A text file's encoding, such as utf-8 or cp1252.
          type: string
        sheet:
          description: A workbook's sheet.
          type:
          - string
          - integer
        X:
          description: The rows, unless a file holds them. A list of lists or of objects. One object, or one flat
            list, is one row.
          type:
          - array
          - object
          items: {}
        columns:
          description: Names for the values of rows that have none.
          type: array
          items:
            type: string
        date_order:
          description: The order of day, month and year, where dates leave it open.
          type: string
          enum:
          - dmy
          - mdy
          - ymd
        model:
          default: default
          description: '`iris` is the active version, and `iris:3` a fixed one.'
          type: string
        keep:
          description: Columns to echo, such as an id.
          type: array
          items:
            type:
            - string
            - integer
        threshold:
          description: Predict classes[1] where its probability reaches this.
          type: number
          minimum: 0
          maximum: 1
        precision:
          default: float64
          description: '`float32` is faster and less exact.'
          type: string
          enum:
          - float64
          - float32
        per_class:
          default: false
          description: Give one score for each class, for two classes too.
          type: boolean
        explain:
          description: Give this many of the training rows that weigh most in each prediction.
          type: integer
          minimum: 1
          maximum: 1000000000
      required:
      - X
      additionalProperties: false
    Contribution:
      type: object
      properties:
        index:
          description: The training row, counted from 0 among those that were sent.
          type: integer
        label:
          description: Its class or quantity; null for novelty.
          type:
          - string
          - number
          - boolean
          - 'null'
        similarity:
          description: The kernel's value for it and the row.
          type: number
        contribution:
          description: Its signed multiplier times the similarity.
          type: number
      required:
      - contribution
      - index
      - label
      - similarity
      additionalProperties: false
    Explanation:
      type: object
      properties:
        score:
          description: 'bias + rest + the contributions: the score, the prediction, or `pair`''s value.'
          type: number
        bias:
          description: The part that no training row gives.
          type: number
        rest:
          description: What the support vectors that are not listed add.
          type: number
        pair:
          description: 'With over two classes: the winner, which is positive, and the runner-up.'
          type: array
          items:
            type:
            - string
            - number
            - boolean
        support_vectors:
          type: array
          items:
            $ref: '#/components/schemas/Contribution'
      required:
      - bias
      - rest
      - score
      - support_vectors
      additionalProperties: false
    Predictions:
      type: object
      properties:
        model:
          description: The model that answered.
          type: string
        version:
          description: Its version.
          type: integer
        predictions:
          description: 'One a row: a label as training sent it, a number, or -1 for an outlier and 1.'
          type: array
          items:
            type:
            - string
            - number
            - boolean
        scores:
          description: 'Two classes: a number a row, positive for classes[1]. More: a list a row, in the order of
            classes. Novelty: negative for an outlier. Regression has none.'
          type: array
          items:
            anyOf:
            - type: number
            - type: array
              items:
                type: number
        classes:
          description: Sorted, if the model classifies.
          type: array
          items:
            type:
            - string
            - number
            - boolean
        probabilities:
          description: A list a row, in the order of classes, if it has them.
          type: array
          items:
            type: array
            items:
              type: number
        kept:
          description: For each column in `keep`, its values as they were sent.
          type: object
        explanations:
          type: array
          items:
            $ref: '#/components/schemas/Explanation'
        warnings:
          type: array
          items:
            $ref: '#/components/schemas/Warning'
      required:
      - model
      - predictions
      - version
      - warnings
      additionalProperties: false
    EvaluateRequest:
      type: object
      properties:
        format:
          description: The file's format.
          type: string
          enum:
          - csv
          - tsv
          - json
          - jsonl
          - svmlight
          - arff
          - xlsx
          - parquet
          - npy
        separator:
          description: 'What stands between the cells of a text file: a character, or its name, such as `tab`.'
          type: string
        decimal:
          description: The decimal mark.
          type: string
          enum:
          - .
          - ','
        header:
          description: Whether the file has a row of column names, or its line counted from 1.
          type:
          - boolean
          - integer
        first_index:
          description: The number of an svmlight file's first feature.
          type: integer
          minimum: 0
          maximum: 1
        encoding:
          description: A text file's encoding, such as utf-8 or cp1252.
          type: string
        sheet:
          description: A workbook's sheet.
          type:
          - string
          - integer
        X:
          description: The rows, unless a file holds them. A list of lists or of objects. One object, or one flat
            list, is one row.
          type:
          - array
          - object
          items: {}
        columns:
          description: Names for the values of rows that have none.
          type: array
          items:
            type: string
        date_order:
          description: The order of day, month and year, where dates leave it open.
          type: string
          enum:
          - dmy
          - mdy
          - ymd
        y:
          description: One label a row.
          type: array
          items:
            type:
            - string
            - number
            - boolean
        target:
          description: 'In place of y: the column of labels.'
          type:
          - string
          - integer
        model:
          default: default
          description: '`iris` is the active version, and `iris:3` a fixed one.'
          type: string
      required:
      - X
      additionalProperties: false
    Evaluation:
      type: object
      properties:
        model:
          description: The model that was scored.
          type: string
        version:
          description: Its version.
          type: integer
        n_samples:
          description: The rows that were scored.
          type: integer
        metrics:
          description: The same scores as in the card's `metrics`.
          type: object
        warnings:
          type: array
          items:
            $ref: '#/components/schemas/Warning'
      required:
      - metrics
      - model
      - n_samples
      - version
      - warnings
      additionalProperties: false
    KernelType:
      type: object
      properties:
        type:
          description: The name to ask for it by.
          type: string
        family:
          description: Its kind.
          type: string
        formula:
          description: k(x, y).
          type: string
        parameters:
          description: Each with name, required, default and description.
          type: array
          items:
            type: object
      required:
      - family
      - formula
      - parameters
      - type
      additionalProperties: false
    KernelList:
      type: object
      properties:
        kernels:
          type: array
          items:
            $ref: '#/components/schemas/KernelType'
      required:
      - kernels
      additionalProperties: false
    SimilarityRequest:
      type: object
      properties:
        format:
          description: The file's format.
          type: string
          enum:
          - csv
          - tsv
          - json
          - jsonl
          - svmlight
          - arff
          - xlsx
          - parquet
          - npy
        separator:
          description: 'What stands between the cells of a text file: a character, or its name, such as `tab`.'
          type: string
        decimal:
          description: The decimal mark.
          type: string
          enum:
          - .
          - ','
        header:
          description: Whether the file has a row of column names, or its line counted from 1.
          type:
          - boolean
          - integer
        first_index:
          description: The number of an svmlight file's first feature.
          type: integer
          minimum: 0
          maximum: 1
        encoding:
          description: A text file's encoding, such as utf-8 or cp1252.
          type: string
        sheet:
          description: A workbook's sheet.
          type:
          - string
          - integer
        X:
          description: The rows, unless a file holds them. A list of lists or of objects. One object, or one flat
            list, is one row.
          type:
          - array
          - object
          items: {}
        columns:
          description: Names for the values of rows that have none.
          type: array
          items:
            type: string
        date_order:
          description: The order of day, month and year, where dates leave it open.
          type: string
          enum:
          - dmy
          - mdy
          - ymd
        Y:
          description: 'What to compare them with. Unset: X itself. A list of lists or of objects. One object, or
            one flat list, is one row.'
          type:
          - array
          - object
          items: {}
        ignore:
          description: Columns to leave out.
          type: array
          items:
            type:
            - string
            - integer
        column_types:
          description: What a column holds, where its cells leave that open.
          type: object
          additionalProperties:
            type: string
            enum:
            - number
            - category
            - text
            - date
        kernel:
          description: A name, or an object with `type`. `GET /kernels` lists them.
          type:
          - string
          - object
        model:
          description: 'In place of `kernel`: a model''s columns, scaling and kernel. `iris` is the active version,
            and `iris:3` a fixed one.'
          type: string
        normalize:
          default: false
          description: 'Divide by sqrt(k(x, x) k(y, y)): the cosine in feature space.'
          type: boolean
        top_k:
          description: Give each row's most similar rows in place of the matrix.
          type: integer
          minimum: 1
          maximum: 1000000000
        against:
          description: 'In place of Y, with `model`: its support vectors.'
          type: string
          enum:
          - support_vectors
        labels:
          description: One label a row of Y. Adds each row's mean similarity to each class.
          type: array
          items:
            type:
            - string
            - number
            - boolean
        values:
          description: One number a row of Y. Adds their mean, weighted by similarity.
          type: array
          items:
            type: number
      required:
      - X
      additionalProperties: false
    Neighbor:
      type: object
      properties:
        index:
          description: The row of Y.
          type: integer
        similarity:
          description: The kernel's value.
          type: number
        training_row:
          description: 'Against support vectors: where it stood in training.'
          type: integer
      required:
      - index
      - similarity
      additionalProperties: false
    Similarities:
      type: object
      properties:
        similarity:
          description: k(X[i], Y[j]), unless top_k was asked for.
          type: array
          items:
            type: array
            items:
              type: number
        neighbors:
          type: array
          items:
            type: array
            items:
              $ref: '#/components/schemas/Neighbor'
        support_indices:
          description: 'Against support vectors: each column''s training row.'
          type: array
          items:
            type: integer
        classes:
          description: 'With `labels`: sorted.'
          type: array
          items:
            type:
            - string
            - number
            - boolean
        class_similarity:
          description: 'With `labels`: each row''s mean for each class.'
          type: array
          items:
            type: array
            items:
              type: number
        predictions:
          description: 'With `labels`: each row''s most similar class.'
          type: array
          items:
            type:
            - string
            - number
            - boolean
        estimates:
          description: 'With `values`: null where the weights vanish.'
          type: array
          items:
            type:
            - number
            - 'null'
        kernel:
          description: With every parameter resolved.
          type: object
        model:
          description: The model, if one was named.
          type: string
        version:
          description: Its version.
          type: integer
        warnings:
          type: array
          items:
            $ref: '#/components/schemas/Warning'
      required:
      - kernel
      - warnings
      additionalProperties: false
    CheckRequest:
      type: object
      properties:
        format:
          description: The file's format.
          type: string
          enum:
          - csv
          - tsv
          - json
          - jsonl
          - svmlight
          - arff
          - xlsx
          - parquet
          - npy
        separator:
          description: 'What stands between the cells of a text file: a character, or its name, such as `tab`.'
          type: string
        decimal:
          description: The decimal mark.
          type: string
          enum:
          - .
          - ','
        header:
          description: Whether the file has a row of column names, or its line counted from 1.
          type:
          - boolean
          - integer
        first_index:
          description: The number of an svmlight file's first feature.
          type: integer
          minimum: 0
          maximum: 1
        encoding:
          description: A text file's encoding, such as utf-8 or cp1252.
          type: string
        sheet:
          description: A workbook's sheet.
          type:
          - string
          - integer
        X:
          description: 'The rows to test on, or a precomputed Gram matrix. Unset: seeded samples. A list of lists
            or of objects. One object, or one flat list, is one row.'
          type:
          - array
          - object
          items: {}
        columns:
          description: Names for the values of rows that have none.
          type: array
          items:
            type: string
        date_order:
          description: The order of day, month and year, where dates leave it open.
          type: string
          enum:
          - dmy
          - mdy
          - ymd
        y:
          description: One label a row.
          type: array
          items:
            type:
            - string
            - number
            - boolean
        target:
          description: 'In place of y: the column of labels.'
          type:
          - string
          - integer
        kernel:
          description: A name, or an object with `type`. `GET /kernels` lists them.
          type:
          - string
          - object
        ignore:
          description: Columns to leave out.
          type: array
          items:
            type:
            - string
            - integer
        column_types:
          description: What a column holds, where its cells leave that open.
          type: object
          additionalProperties:
            type: string
            enum:
            - number
            - category
            - text
            - date
        task:
          description: 'How to read the labels. Unset: as training guesses.'
          type: string
          enum:
          - auto
          - classification
          - regression
        seed:
          default: 0
          description: Seeds the samples, and the choice among many rows.
          type: integer
          minimum: 0
          maximum: 4294967295
      required:
      - kernel
      additionalProperties: false
    Witness:
      type: object
      properties:
        rows:
          description: They can be sent back as X. For a precomputed kernel, their own block of the matrix.
          type: array
          items: {}
        indices:
          description: Where they stand in X; null for seeded samples.
          type:
          - array
          - 'null'
          items: {}
        coefficients:
          description: c, one for each row.
          type: array
          items:
            type: number
        quadratic_form:
          description: The sum of c[i] c[j] k(rows[i], rows[j]), which is below 0.
          type: number
      required:
      - coefficients
      - indices
      - quadratic_form
      - rows
      additionalProperties: false
    Asymmetry:
      type: object
      properties:
        rows:
          description: They can be sent back as X. For a precomputed kernel, their own block of the matrix.
          type: array
          items: {}
        indices:
          description: Where they stand in X; null for seeded samples.
          type:
          - array
          - 'null'
          items: {}
        values:
          description: k(rows[0], rows[1]) and k(rows[1], rows[0]), which differ.
          type: array
          items:
            type: number
      required:
      - indices
      - rows
      - values
      additionalProperties: false
    Checked:
      type: object
      properties:
        symmetric:
          description: Whether k(x, y) = k(y, x).
          type: boolean
        positive_semidefinite:
          description: Whether it is symmetric and has no negative eigenvalue.
          type: boolean
        basis:
          description: Whether the construction proves those two, or they were tested on rows.
          type: string
          enum:
          - proved
          - sampled
        min_eigenvalue:
          description: Of the Gram matrix tested, or of its symmetric part.
          type: number
        n_samples:
          description: The rows in that matrix.
          type: integer
        witness:
          anyOf:
          - $ref: '#/components/schemas/Witness'
          - type: 'null'
        asymmetry:
          anyOf:
          - $ref: '#/components/schemas/Asymmetry'
          - type: 'null'
        stationary:
          description: Whether it depends on x - y alone; null if that cannot be tested.
          type:
          - boolean
          - 'null'
        isotropic:
          description: Whether it depends on ||x - y|| alone, over the columns it reads.
          type:
          - boolean
          - 'null'
        invariance_basis:
          description: Whether the construction settles those two, or they were tested.
          type: string
          enum:
          - proved
          - sampled
        alignment:
          description: 'With labels: centred kernel-target alignment, -1 to 1.'
          type: number
        kernel:
          description: With every parameter resolved.
          type: object
        warnings:
          type: array
          items:
            $ref: '#/components/schemas/Warning'
      required:
      - asymmetry
      - basis
      - invariance_basis
      - isotropic
      - kernel
      - min_eigenvalue
      - n_samples
      - positive_semidefinite
      - stationary
      - symmetric
      - warnings
      - witness
      additionalProperties: false
    ModelPage:
      type: object
      properties:
        items:
          type: array
          items:
            $ref: '#/components/schemas/ModelCard'
        total:
          description: Items on all pages.
          type: integer
        next:
          description: The path of the next page.
          type:
          - string
          - 'null'
      required:
      - items
      - next
      - total
      additionalProperties: false
    Deletion:
      type: object
      properties:
        model:
          type: string
          description: The name.
        deleted_versions:
          type: array
          description: In order.
          items:
            type: integer
        active_version:
          type:
          - integer
          - 'null'
          description: What the bare name means now, if anything.
      required:
      - active_version
      - deleted_versions
      - model
      additionalProperties: false
    Promotion:
      type: object
      properties:
        version:
          description: The version that the alias is to mean.
          type: integer
          minimum: 1
          maximum: 999999999
      required:
      - version
      additionalProperties: false
    Alias:
      type: object
      properties:
        model:
          description: The model's name.
          type: string
        alias:
          description: The alias.
          type: string
        version:
          description: What it means now; null once it is removed.
          type:
          - integer
          - 'null'
        previous_version:
          description: What it meant before, to roll back to; null if it is new.
          type:
          - integer
          - 'null'
      required:
      - alias
      - model
      - previous_version
      - version
      additionalProperties: false
    Multiplier:
      type: object
      properties:
        value:
          description: 'Signed, as alpha times y: the row contributes this times its similarity.'
          type: number
        pair:
          description: 'With over two classes: the row''s own, which is positive, and another.'
          type: array
          items:
            type:
            - string
            - number
            - boolean
      required:
      - value
      additionalProperties: false
    SupportVector:
      type: object
      properties:
        index:
          description: The training row, counted from 0 among those that were sent.
          type: integer
        label:
          description: Its class or quantity; null for novelty.
          type:
          - string
          - number
          - boolean
          - 'null'
        row:
          description: An object if the columns have names; null for a precomputed kernel.
          type:
          - array
          - object
          - 'null'
          items: {}
        multipliers:
          type: array
          items:
            $ref: '#/components/schemas/Multiplier'
        at_bound:
          description: Whether a multiplier has reached the row's cost.
          type: boolean
      required:
      - at_bound
      - index
      - label
      - multipliers
      - row
      additionalProperties: false
    SupportPage:
      type: object
      properties:
        items:
          type: array
          items:
            $ref: '#/components/schemas/SupportVector'
        total:
          description: Items on all pages.
          type: integer
        next:
          description: The path of the next page.
          type:
          - string
          - 'null'
        model:
          description: The model's name.
          type: string
        version:
          description: Its version.
          type: integer
      required:
      - items
      - model
      - next
      - total
      - version
      additionalProperties: false
    JobPage:
      type: object
      properties:
        items:
          type: array
          items:
            $ref: '#/components/schemas/Job'
        total:
          description: Items on all pages.
          type: integer
        next:
          description: The path of the next page.
          type:
          - string
          - 'null'
      required:
      - items
      - next
      - total
      additionalProperties: false
    Health:
      type: object
      properties:
        status:
          description: ok.
          type: string
      required:
      - status
      additionalProperties: false
    Checks:
      type: object
      properties:
        database:
          description: Whether it answered in time.
          type: string
          enum:
          - ok
          - down
        store:
          description: Whether it answered in time.
          type: string
          enum:
          - ok
          - down
        training_worker:
          description: Whether one is alive; unknown without the database.
          type: string
          enum:
          - ok
          - down
          - unknown
      required:
      - database
      - store
      - training_worker
      additionalProperties: false
    Readiness:
      type: object
      properties:
        status:
          description: 'Degraded: a check fails, and it can still predict.'
          type: string
          enum:
          - ok
          - degraded
          - unavailable
        checks:
          $ref: '#/components/schemas/Checks'
      required:
      - checks
      - status
      additionalProperties: false
  securitySchemes:
    key:
      type: http
      scheme: bearer
      description: Needed if the service has keys. A full key may do all that a read key may.
